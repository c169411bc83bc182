"""The voice file on a board. The flash cannot hold two, so the old one goes first."""

from sixten_tools import paths
from sixten_tools.device import ownership, survey, transfer
from sixten_tools.device.board import Board, FullFlashError
from sixten_tools.device.ownership import STAGED, VOICE, VOICE_RECORD
from sixten_tools.errors import UserError

FILES = (VOICE, VOICE + STAGED, VOICE_RECORD)
# A block each for every save, its older copy, its next, and one set aside; the log; their folder.
ROOM_FOR_SAVES = 96 * 1024


def shipped() -> bytes | None:
    if paths.VOICE.is_file():
        return paths.VOICE.read_bytes()
    print(f"{paths.VOICE} is missing, so the voice is left out.")
    return None


def room_taken(found: survey.Survey) -> int:
    return sum(transfer.room_for(found.sizes.get(name, 0)) for name in (VOICE, VOICE + STAGED))


def remove(board: Board, found: survey.Survey, names: tuple[str, ...] = FILES) -> None:
    """A voice that is not ours is first copied to the PC."""
    if VOICE in names and VOICE in found.sizes and not found.inventory.is_ours(VOICE):
        _keep_on_pc(board, found)
    transfer.execute(board, [f"os.remove({name!r})" for name in names if name in found.sizes])
    found.forget(names)


def _keep_on_pc(board: Board, found: survey.Survey) -> None:
    print("The board's voice is yours or was changed, so it is being copied off.", flush=True)
    data = survey.content(board, VOICE, found.sizes[VOICE])
    if not found.inventory.has(VOICE, data):
        raise UserError("The board's voice did not read back, so check the cable and try again.")
    path = paths.DATA / "kept" / f"voice-{ownership.digest(data)[:8]}.bin"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    print(f"It is kept as {path}.")


def install(board: Board, found: survey.Survey, data: bytes) -> str:
    """Returns a sentence that says how it went."""
    record = ownership.record({VOICE: data})
    write_record = f"with open({VOICE_RECORD!r}, 'wb') as file: file.write({record!r})"
    if found.inventory.has(VOICE, data):
        remove(board, found, (VOICE + STAGED,))
        transfer.execute(board, [] if found.inventory.has(VOICE_RECORD, record) else [write_record])
        return "The voice is unchanged."
    room = survey.free_bytes(board) + room_taken(found) - ROOM_FOR_SAVES
    if (lacking := transfer.room_for(len(data)) - room) > 0:
        remove(board, found, (VOICE + STAGED,))
        better = ", or use the plain Pico build" if found.hardware.has_radio else ""
        return (
            "The voice does not fit beside the room that saves need, so it is left out; free"
            f" {lacking // 1024} KB{better}."
        )
    remove(board, found, (VOICE, VOICE_RECORD))
    try:
        transfer.copy(board, VOICE + STAGED, data, found, "the voice")
        transfer.execute(board, [write_record, f"os.rename({VOICE + STAGED!r}, {VOICE!r})"])
    except FullFlashError:
        transfer.execute(board, ["try:", f" os.remove({VOICE + STAGED!r})", "except OSError: pass"])
        return "The voice does not fit, so it is left out."
    return "Copied and checked the voice."
