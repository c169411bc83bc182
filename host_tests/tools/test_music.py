import pytest

from sixten_tools.build import music

C6 = 84
WALTZ = "= A tempo 120 metre 3/4\n"


def read(tmp_path, text):
    path = tmp_path / "music.tune"
    path.write_text(text, encoding="utf-8")
    return music.read(path)


def test_lengths_dots_ties_rests_and_accidentals(tmp_path):
    text = "; note\n= A tempo 150 metre 3/4 pickup 1/8\nC4/8 | F#6/4. r/8 Bb6/4~ |\nBb6/8 B7"
    assert list(read(tmp_path, text)["A"]) == [60, 20, 90, 60, 0, 20, 94, 60, 107, 20]


def test_triplets_do_not_drift(tmp_path):
    tune = read(tmp_path, WALTZ + ("C6/12 " * 9 + "| ") * 10)["A"]
    assert sum(tune[1::2]) == 1500


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("C6/4", ":1: a tune starts like"),
        ("= A tempo 0 metre 3/4\nC6/4", ":1: a tune starts like"),
        (WALTZ, ":1: the tune has no notes"),
        (WALTZ + "C6/4\n" + WALTZ, ":3: A is written twice"),
        (WALTZ + "C6/2. |\nC6/2 |", ":3: a bar is short by 1/4"),
        (WALTZ + "C6/2 D6", ":2: D6 overfills its bar"),
        (WALTZ + "H6/4", ":2: H6/4 is not a note"),
        (WALTZ + "C6/0", ":2: C6/0 is not a note"),
        (WALTZ + "C8/4", ":2: C8/4 is outside"),
        (WALTZ + "Cb4/4", ":2: Cb4/4 is outside"),
        (WALTZ + "C6", ":2: the first note needs a length"),
        (WALTZ + "C6/4~ D6", ":2: D6 is tied to a different note"),
        (WALTZ + "C6/4~", ":2: the last note is tied to nothing"),
        (WALTZ + "C6/2.~ | C6", ":2: C6 lasts 3000 ms"),
        (WALTZ + "C6/256", ":2: C6/256 lasts 10 ms"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, error):
    with pytest.raises(ValueError, match=error):
        read(tmp_path, text)


def test_the_packed_tunes_match_their_text():
    assert music.sources()
    for source in music.sources():
        assert source.with_suffix(".py").read_text(encoding="utf-8") == music.module_text(source)


def test_every_long_tune_spans_two_octaves_and_mostly_stays_where_a_piezo_is_loud():
    tunes = [tune for source in music.sources() for tune in music.read(source).items()]
    long = [(name, tune) for name, tune in tunes if sum(tune[1::2]) >= 300]
    assert long
    for name, tune in long:
        notes = [note for note in zip(tune[::2], tune[1::2], strict=True) if note[0]]
        assert max(notes)[0] - min(notes)[0] >= 24, name
        faint = sum(length for pitch, length in notes if pitch < C6)
        assert faint <= sum(length for _, length in notes) / 4, name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252"])
def test_a_tune_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "music.tune"
    path.write_text("; légère\n" + WALTZ + "C6/4\tr \n", encoding=encoding, newline="\r\n")
    assert music.read(path) == {"A": bytes((C6, 50, 0, 50))}
