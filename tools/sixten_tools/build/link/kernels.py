"""Kernels: checks that viper would run them as Python does, and writes them for it."""

import ast
import copy
from collections.abc import Mapping

from sixten_tools.build.link import constants
from sixten_tools.build.link.program import NATIVE, Program, Statement
from sixten_tools.build.link.scopes import bound_names

_POINTERS = {"ptr8": "ptr8", "bytes8": "ptr8", "ptr16": "ptr16", "ptr32": "ptr32"}
_NUMBERS = ("int", "uint")
_CASTS = ("builtins:int", f"{NATIVE}:uint")
_SMALL = 1 << 30
_STATEMENTS = (ast.If, ast.While, ast.Break, ast.Continue, ast.Pass)
_OPERATORS = (
    *(ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod),
    *(ast.LShift, ast.RShift, ast.BitAnd, ast.BitOr, ast.BitXor),
)
_ORDERINGS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)


def is_kernel(statement: Statement) -> bool:
    decorators = getattr(statement.node, "decorator_list", ())
    return f"{NATIVE}:viper" in map(ast.unparse, decorators)


def check(program: Program, statements: list[Statement]) -> None:
    kernels = {each.binds[0]: each.node for each in statements if is_kernel(each)}
    for statement in statements:
        if is_kernel(statement):
            _Checker(program, statement, kernels).check()
            continue
        for node in statement.nodes:
            match node:
                case ast.Name(name) if name.startswith(NATIVE):
                    statement.refuse("that is only for a `@viper` function of a module", node)
                case ast.Call(ast.Name(name), keywords=[_, *_]) if name in kernels:
                    statement.refuse("a kernel takes no keywords", node)


def _type_name(annotation: ast.expr | None) -> str:
    return ast.unparse(annotation).strip("'").rpartition(":")[2] if annotation else ""


class _Checker:
    def __init__(
        self, program: Program, statement: Statement, kernels: dict[str, ast.stmt]
    ) -> None:
        self._constants = program.constants
        self._refuse = statement.refuse
        self._kernels = kernels
        self._function = statement.node

    def check(self) -> None:
        function = self._function
        if not isinstance(function, ast.FunctionDef) or len(function.decorator_list) > 1:
            self._refuse("a kernel is a function with no other decorator")
        given = function.args
        if given.defaults or given.vararg or given.kwarg or given.kwonlyargs or given.posonlyargs:
            self._refuse("a kernel takes plain arguments, with no defaults")
        self._types = {each.arg: _type_name(each.annotation) for each in given.args}
        if not set(self._types.values()) <= {*_POINTERS, *_NUMBERS}:
            self._refuse("each argument must be an int, uint, ptr8, bytes8, ptr16 or ptr32")
        self._returns = _type_name(function.returns)
        if self._returns not in (*_NUMBERS, "None"):
            self._refuse("a kernel returns an int, a uint or None")
        if self._returns != "None" and not always_returns(function.body):
            self._refuse("it can reach its end, where viper would return 0 and Python None")
        for name in bound_names(function.body):
            if self._types.get(name) in _POINTERS:
                self._refuse(f"the pointer `{name}` is assigned to")
        self._block(function.body)

    def _block(self, body: list[ast.stmt]) -> None:
        for node in body:
            match node:
                case ast.If(test, inner, otherwise) | ast.While(test, inner, otherwise):
                    self._condition(test)
                    self._block(inner + otherwise)
                case ast.For(ast.Name(), ast.Call(ast.Name("builtins:range"), limits, [])):
                    for limit in limits:
                        self._number(limit)
                    if len(limits) == 3 and not self._value(limits[2]):
                        self._refuse("the step of a range must be a constant", node)
                    self._block(node.body + node.orelse)
                case ast.Assign([target], value):
                    self._target(target)
                    self._number(value)
                case ast.AugAssign(target, operator, value) if isinstance(operator, _OPERATORS):
                    self._target(target)
                    self._number(ast.copy_location(ast.BinOp(target, operator, value), node))
                case ast.Return(value):
                    if (value is None) != (self._returns == "None"):
                        self._refuse(f"this kernel returns {self._returns}", node)
                    if value:
                        self._number(value)
                case ast.Expr(ast.Call(ast.Name(name)) as call) if name in self._kernels:
                    self._call(call, name)
                case _ if not isinstance(node, _STATEMENTS):
                    self._refuse("viper has no such statement", node)

    def _target(self, node: ast.expr) -> None:
        match node:
            case ast.Subscript(ast.Name(name)) if self._types.get(name) == "bytes8":
                self._refuse(f"`{name}` is only for reading; make it a ptr8", node)
        self._number(node)

    def _condition(self, node: ast.expr) -> None:
        match node:
            case ast.BoolOp(_, parts):
                for part in parts:
                    self._condition(part)
            case ast.UnaryOp(ast.Not(), operand):
                self._condition(operand)
            case ast.Constant(bool()):
                pass
            case _:
                self._comparison(node)

    def _comparison(self, node: ast.expr) -> None:
        if isinstance(node, ast.Compare) and all(isinstance(op, _ORDERINGS) for op in node.ops):
            for part in (node.left, *node.comparators):
                self._number(part)
        else:
            self._number(node)

    def _number(self, node: ast.expr) -> None:
        value = self._value(node)
        if value is not None and not -_SMALL <= value < _SMALL:
            self._refuse("a kernel's numbers must stay below 2**30", node)
        match node:
            case _ if value is not None:
                pass
            case ast.Name(name) if ":" not in name and self._types.get(name) not in _POINTERS:
                pass
            case ast.Subscript(ast.Name(name), index) if self._types.get(name) in _POINTERS:
                if (self._value(index) or 0) < 0:
                    self._refuse("a pointer has no end to count back from", node)
                self._number(index)
            case ast.BinOp(left, operator, right) if isinstance(operator, _OPERATORS):
                is_shift = isinstance(operator, ast.LShift | ast.RShift)
                if is_shift and not 0 <= (self._value(right) or 0) < 32:
                    self._refuse("a shift must be by 0 to 31", node)
                self._number(left)
                self._number(right)
            case ast.UnaryOp(ast.USub() | ast.Invert(), operand):
                self._number(operand)
            case ast.IfExp(test, one, other):
                self._condition(test)
                self._number(one)
                self._number(other)
            case ast.Call(ast.Name(name), [operand], []) if name in _CASTS:
                (self._condition if _is_truth(operand) else self._number)(operand)
            case ast.Call(ast.Name(name)) if name in self._kernels:
                if _type_name(self._call(node, name).returns) == "None":
                    self._refuse("that kernel returns nothing", node)
            case _:
                text = ast.unparse(node).replace("builtins:", "")
                self._refuse(f"`{text}` is not a number that viper computes as Python does", node)

    def _call(self, node: ast.Call, name: str) -> ast.FunctionDef:
        callee = self._kernels[name]
        if (
            not isinstance(callee, ast.FunctionDef)
            or node.keywords
            or len(node.args) != len(callee.args.args)
        ):
            self._refuse("give a kernel each of its arguments, by position", node)
        for argument, parameter in zip(node.args, callee.args.args, strict=True):
            wanted = _type_name(parameter.annotation)
            given = self._types.get(argument.id) if isinstance(argument, ast.Name) else None
            if wanted not in _POINTERS:
                self._number(argument)
            elif given != wanted and (given, wanted) != ("ptr8", "bytes8"):
                self._refuse(f"`{parameter.arg}` must be given a {wanted}", node)
        return callee

    def _value(self, node: ast.expr) -> int | None:
        try:
            value = constants.evaluate(node, self._constants)
        except constants.NotConstantError:
            return None
        is_folded = not any(isinstance(n, ast.Call | ast.Subscript) for n in ast.walk(node))
        return value if type(value) is int and is_folded else None


def _is_truth(node: ast.expr) -> bool:
    """Whether it is True or False, which `a or b` of two numbers is not."""
    if isinstance(node, ast.BoolOp):
        return all(map(_is_truth, node.values))
    return isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)


def always_returns(body: list[ast.stmt]) -> bool:
    match body[-1:]:
        case [ast.Return()]:
            return True
        case [ast.If(_, inner, otherwise)]:
            return always_returns(inner) and always_returns(otherwise)
        case [ast.While(ast.Constant(True)) as loop]:
            return not any(isinstance(node, ast.Break) for node in ast.walk(loop))
    return False


class _Writer(ast.NodeTransformer):
    def __init__(self, spell: Mapping[str, str], is_native: bool) -> None:
        self._spell = spell
        self._is_native = is_native

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id == f"{NATIVE}:uint":
            return ast.Name("uint" if self._is_native else "int")
        return ast.Name(self._spell.get(node.id, node.id.removeprefix("builtins:")))

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        self.generic_visit(node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """To viper, what a call returns is an object until it is cast, and `not` only jumps."""
        callee = ast.unparse(node.func)
        needs_cast = self._is_native and callee not in (*_CASTS, "builtins:range")
        if (
            callee in _CASTS
            and _is_truth(node.args[0])
            and not isinstance(node.args[0], ast.Compare)
        ):
            node.args[0] = ast.IfExp(node.args[0], ast.Constant(1), ast.Constant(0))
        self.generic_visit(node)
        return ast.Call(ast.Name("int"), [node], []) if needs_cast else node


def text(statement: Statement, spell: Mapping[str, str], is_native: bool) -> str:
    """`spell` gives the text for a global."""
    function = copy.deepcopy(statement.node)
    assert isinstance(function, ast.FunctionDef)
    function.name = spell[function.name]
    function.body = [_Writer(spell, is_native).visit(node) for node in function.body]
    function.decorator_list = [ast.Name("micropython.viper")] if is_native else []
    for parameter in function.args.args:
        kind = _type_name(parameter.annotation)
        parameter.annotation = ast.Name(_POINTERS.get(kind, kind)) if is_native else None
    kind = _type_name(function.returns)
    function.returns = ast.Name(kind) if is_native and kind != "None" else None
    return ast.unparse(function)
