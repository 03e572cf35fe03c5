"""The penguin lab's reader, on files as people and spreadsheets save them."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from snippets.data.labelled_csv import read_labelled_csv

pytestmark = pytest.mark.filterwarnings("error")
CLEAN = "kind,x,y\ncat,1.5,20\nbig dog,NA,-3\n"
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        path = tmp_path / "my 数据.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_labelled_csv(str(path), "kind", ["x", "y"], **options)

    return read


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (CLEAN, {}),
        ("\ufeff" + CLEAN, {}),
        (CLEAN.replace("\n", "\r\n"), {}),
        (CLEAN.replace("\n", "\r"), {}),
        (CLEAN.replace(",", " ,\u3000").replace("big ", "big\xa0 "), {}),
        ("\n" + CLEAN.replace("\n", "\n\n,,\n  \n"), {}),
        (CLEAN.replace("NA", ""), {}),
        (CLEAN.replace("NA", "#N/A"), {}),
        (CLEAN.replace("1.5", "１．５").replace("-3", "−３"), {}),
        (CLEAN.replace("cat", ' "cat" ').replace("20", '"2e1"'), {}),
        (CLEAN.replace("\n", ",,\n"), {}),
        ('y,note,kind,x\n20,"one, and\ntwo",cat,1.5\n-3,,big dog,NA', {}),
        (CLEAN.replace(",", ";"), {"delimiter": ";"}),
        (CLEAN.replace("NA", "").replace(",", "\t"), {"delimiter": "\t"}),
        (GERMAN, {"decimal": ","}),
        (CLEAN.replace("1.5", '"1,5"'), {"decimal": ",", "delimiter": ","}),
        (CLEAN.replace(",", ";"), {}),
        (CLEAN.replace(",", "\t"), {}),
        (GERMAN, {}),
        (CLEAN.replace("kind,x,y", "KIND,X,Y"), {}),
        ('Pets, by kind\n"Weighed" in May\n\n' + CLEAN, {}),
        ("sep=;\n" + GERMAN, {}),
        ('"kind";"x";"y"\n"cat";"1,5";"20"\n"big dog";"";"-3"', {}),
        ("kind,x,y\ncat,1.5,20,\nbig dog,NA,-3,", {}),
        (CLEAN.encode("utf-16"), {"encoding": "utf-16"}),
    ],
)
def test_untidy_files_read_alike(read, text, options):
    table, classes = read(text, **options)
    assert_array_equal(table, [[1.5, 20], [np.nan, -3]])
    assert classes.tolist() == ["cat", "big dog"]


@pytest.mark.parametrize(
    ("cell", "point", "comma"),
    [
        ("3,750", 3750, 3.75),
        ("3.750", 3.75, 3750),
        ("14,23", None, 14.23),
        ("1.5", 1.5, None),
        ("0,750", None, 0.75),
        ("1234,567", None, 1234.567),
        ("-1,234,567.5", -1234567.5, None),
        ("1.234,5", None, 1234.5),
        ("1,5E-120", None, 1.5e-120),
    ],
)
def test_the_decimal_mark_settles_a_number_or_refuses_it(read, cell, point, comma):
    for decimal, text, expected in [
        (".", f'kind,x,y\ncat,1,"{cell}"', point),
        (",", f"kind;x;y\ncat;1;{cell}", comma),
    ]:
        if expected is None:
            with pytest.raises(ValueError, match=f"line 2, column y: .*decimal='{decimal}'"):
                read(text, decimal=decimal)
        else:
            assert read(text, decimal=decimal)[0].tolist() == [[1, expected]]


def test_only_an_empty_class_is_missing(read):
    table, classes = read("kind,x,y\nNA,1,\nNone,2,\n01,3,NA\n1,4,\n,5,")
    assert classes.tolist() == ["NA", "None", "01", "1", ""]
    assert np.isnan(table[:, 1]).all()


def test_classes_that_look_the_same_are_one(read):
    _, classes = read("kind,x,y\nAd\xe9lie,1,2\nAde\u0301lie,1,2\nAd\xe9lie\u200b,1,2")
    assert classes.tolist() == ["Ad\xe9lie"] * 3


@pytest.mark.parametrize("genotypes", [["AA", "Aa", "aa"], ["AABB", "AaBb", "aabb"]])
def test_case_distinguishes_genotypes(read, genotypes):
    _, classes = read("kind,x,y\n" + "".join(f"{name},1,2\n" for name in genotypes))
    assert classes.tolist() == genotypes


def test_an_exact_column_name_wins_over_another_case(read):
    assert read("kind,X,x,y\ncat,1,2,3")[0].tolist() == [[2, 3]]


@pytest.mark.parametrize(("name", "encoding"), [("狗", "gbk"), ("Rosé", "cp1252")])
def test_the_encoding_is_stated(read, name, encoding):
    text = CLEAN.replace("cat", name).encode(encoding)
    assert read(text, encoding=encoding)[1][0] == name
    with pytest.raises(ValueError, match="check encoding='utf-8'"):
        read(text)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        *(
            (CLEAN.replace("20", cell), {}, "line 2, column y: .* is (not a number|ambiguous)")
            for cell in ['"3,750"', "39 mm", "1_000", "inf", "1e999", "10²", "½", "5%", "-", "1 2"]
        ),
        ("kind;x;y\ncat;1;3.750", {"delimiter": ";"}, "line 2, column y: .*ambiguous"),
        ('\nkind,x,y\n"a\nb",1,2\n\nc,1,?', {}, "line 6, column y"),
        (CLEAN.replace("1.5", "1,5"), {}, "line 2 has 4 cells, expected 3"),
        ("kind,x,y\ncat,1,5,2\ndog,2,5,3", {}, "line 2 has 4 cells, expected 3"),
        (CLEAN + "\ncat,1\n", {}, "line 5 has 2 cells, expected 3"),
        (CLEAN + "Total,1.5,17\n", {}, "line 4: 'Total' marks a row of totals"),
        (CLEAN + "合计,1.5,17\n", {}, "line 4: .* marks a row of totals"),
        (CLEAN + "Cat,1,2\n", {}, "line 4: write 'Cat' as 'cat'"),
        (CLEAN + "cat.,1,2\n", {}, "line 4: write 'cat.' as 'cat'"),
        (CLEAN.replace("cat", '"cat'), {}, "unexpected end of data"),
        (GERMAN, {"decimal": "."}, r"'1,5' is not a number with decimal='\.'"),
        (CLEAN, {"decimal": ","}, "'1.5' is not a number with decimal=','"),
        ("kind\tx\ty\ncat\t1\t100.000", {}, "'100.000' is ambiguous"),
        ('kind,x,y\ncat,"1,5",3.750', {}, "'3.750' is ambiguous"),
        ("sep=;\nPets\nkind;x;y\ncat;1;?", {}, "line 4, column y"),
        ("Pets\nkind;x;z\ncat;1;2", {}, r"no column is named 'y'.*\['kind', 'x', 'z'\]"),
        (CLEAN, {"decimal": ";"}, "decimal must be"),
        (CLEAN, {"encoding": "excel"}, "check encoding='excel'"),
        ("kind,x,x,y\ncat,1,2,3\n", {}, "2 columns are named 'x'"),
        ("kind,x,y\n", {}, "no rows"),
        ("", {}, "the file is empty"),
    ],
)
def test_doubtful_files_are_refused(read, text, options, message):
    with pytest.raises(ValueError, match=message):
        read(text, **options)
