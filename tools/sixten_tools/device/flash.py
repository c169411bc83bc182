"""`sixten flash`.

Files are copied under other names, checked, and only then renamed, all at once. So an interrupted
run leaves the old firmware whole, and the next one carries on from what has arrived.
"""

from sixten_tools import pinmap
from sixten_tools.build.command import device_files
from sixten_tools.device import hardware, ownership, transfer, voice
from sixten_tools.device.board import Board, FullFlashError
from sixten_tools.device.ownership import RECORD, STAGED, VOICE, Plan
from sixten_tools.device.survey import Survey
from sixten_tools.errors import UserError

_ROOM_FOR_A_FOLDER = 8 * 1024
_ROOM_TO_SPARE = 16 * 1024  # for a save, should the copy be interrupted


def _wiring_of(found: Survey) -> pinmap.PinMap:
    if found.pin_map is None:
        return hardware.usual_wiring(found.hardware)
    try:
        pins = pinmap.decode(found.pin_map)
    except UserError as error:
        usual = hardware.usual_wiring(found.hardware)
        print(f"The board's pin map is damaged ({error}), so the Pico's is used.")
        return usual
    if pins == pinmap.load_board():
        return pinmap.load_board()
    print("Keeping the board's own wiring; --board or --pins changes it.")
    return pins


def _make_room(board: Board, found: Survey, staged: dict[str, bytes], folders: int) -> None:
    """The old firmware stays until the new has arrived, so for a moment the flash holds both."""
    needed = _ROOM_TO_SPARE + folders * _ROOM_FOR_A_FOLDER
    for name, data in staged.items():
        needed += transfer.room_for(len(data)) - transfer.room_for(found.arrived(name, data))
    if not staged or needed <= found.free:
        return
    if (lacking := needed - found.free - voice.room_taken(found)) > 0:
        raise FullFlashError(
            f"The board's flash is full, so free {lacking // 1024} KB and run this again."
        )
    print("The voice is removed, to make room for the firmware.")
    voice.remove(board, found)


def _stage(board: Board, found: Survey, plan: Plan) -> None:
    staged = {name + STAGED: data for name, data in plan.changed.items()}
    folders = sorted(ownership.parents(staged) - found.inventory.names)
    _make_room(board, found, staged, len(folders))
    transfer.execute(board, [f"os.mkdir({folder!r})" for folder in folders])
    transfer.copy(board, staged, found, "the firmware")


def _switch_over(board: Board, plan: Plan) -> None:
    for notice in plan.notices():
        print(notice)
    transfer.execute(
        board,
        [
            *(f"os.remove({name!r})" for name in plan.stale),
            *(f"os.rmdir({name!r})" for name in plan.stale_folders),
            *(f"os.rename({old!r}, {new!r})" for old, new in plan.moves()),
        ],
    )


def flash(port: str | None, pins: pinmap.PinMap | None, with_voice: bool = True) -> str:
    """With no `pins`, a board keeps the wiring that it was last given."""
    voice_data = voice.shipped() if with_voice else None
    board = Board(port)
    found = Survey(board, ownership.PLACES)
    print(f"Found {found.hardware} on {board.port}.", flush=True)
    pins = hardware.suited(pins or _wiring_of(found), found.hardware)
    firmware = device_files(pins)
    files = firmware | {RECORD: ownership.record(firmware)}
    plan = ownership.plan(found.inventory, files, apart=voice.FILES)
    _stage(board, found, plan)
    _switch_over(board, plan)
    report = [f"Copied and checked {len(plan.changed.keys() & firmware)} of {len(firmware)} files."]
    if voice_data is None:
        voice.remove(board, found, (VOICE + STAGED,))
    else:
        report.append(voice.install(board, found, voice_data))
    board.reset()
    return "\n".join([*hardware.advice(pins, found.hardware), *report, "Sixten is starting."])
