"""Class lists as schools' systems and teachers save them: who is read, and what is said."""

import csv
import io
import random
import re
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

from treepress.faults import Refusal
from treepress.names.lists import read_names
from treepress.names.namesakes import told_apart
from treepress.spreadsheets.files import sheets_or_text

OFFICE = "http://schemas.openxmlformats.org"
RELATIONS = f"{OFFICE}/officeDocument/2006/relationships"
ODS = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)
SAMPLES = Path(__file__).parent / "lists"


@pytest.fixture
def read(tmp_path):
    def run(content, name="list.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_names(path, **options)

    return run


def said(roll):
    return "\n".join(map(str, [*roll.notes, *roll.warnings]))


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(**sheets):
    """Each sheet is its cells by address."""

    def row(address, value):
        kind = "inlineStr" if isinstance(value, str) else "n"
        body = f"<is><t>{escape(value)}</t></is>" if isinstance(value, str) else f"<v>{value}</v>"
        return f'<row><c r="{address}" t="{kind}">{body}</c></row>'

    def links(kind, targets):
        each = (f'<Relationship Id="{t}" Type="{RELATIONS}/{kind}" Target="{t}"/>' for t in targets)
        return f"<Relationships>{''.join(each)}</Relationships>"

    listed = "".join(f'<sheet name="{name}" r:id="worksheets/{name}.xml"/>' for name in sheets)
    return zipped(
        {
            "_rels/.rels": links("officeDocument", ["xl/workbook.xml"]),
            "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets>'
            "</workbook>",
            "xl/_rels/workbook.xml.rels": links(
                "worksheet", (f"worksheets/{n}.xml" for n in sheets)
            ),
        }
        | {
            f"xl/worksheets/{name}.xml": "<worksheet><sheetData>"
            + "".join(row(*cell) for cell in cells.items())
            + "</sheetData></worksheet>"
            for name, cells in sheets.items()
        }
    )


def ods(*rows, repeat=1):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeat}">'
        f"{''.join(map(cell.format, row))}</table:table-row>"
        for row in rows
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content {ODS}><office:spreadsheet>"
            f'<table:table table:name="3B">{body}</table:table>'
            "</office:spreadsheet></office:document-content>",
        }
    )


ANNA_AND_BEN = {
    "Google Classroom": "Last Name,First Name,Email,Essay\nDate,,,3 May 2026\nPoints,,,100\n"
    "Class average,,,80\nMeier,Anna,a@s.example,90\nLi,Ben,b@s.example,70",
    "Moodle": '"First name",Surname,"ID number","Email address","Course total (Real)"\n'
    "Anna,Meier,,a@s.example,-\nBen,Li,,b@s.example,5\nOverall average,,,,5",
    "Blackboard": '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\n'
    "Meier\tAnna\tam\t1\t\nLi\tBen\tbl\t2\t\nKay_PreviewUser\tJo\tjk_previewuser\t\t",
    "PowerSchool": "Student_Number\tLastFirst\tFirst_Name\tGrade_Level\n1\tMeier, Anna\tAnna\t3\n"
    "2\tLi, Ben\tBen\t3",
    "SIMS": "Legal Surname,Legal Forename,Preferred Forename,Reg\n"
    "Meier,Anna,,3B\nLi,Benjamin,Ben,3B",
    "Arbor": "Student,Year Group,Guardian Name\nAnna,Year 3,Jo\nBen,Year 3,Al\n2 students,,",
    "Untis": "name\tlongName\tforeName\tklasse.name\nMeieAnn\tMeier\tAnna\t3b\nLiBen\tLi\tBen\t3b",
    "SchILD": "Nachname|Vorname|Geburtsdatum\nMeier|Anna|03.05.2017\nLi|Ben|09.01.2017",
    "Pronote": "Liste des élèves;;\nÉlève;Né(e) le;Sexe\nAnna;03/05/2017;F\nBen;09/01/2017;G\n"
    "Moyenne de la classe;;",
    "Séneca": "Alumno/a,Unidad\nAnna,3º A\nBen,3º A\nTotal alumnos: 2,",
    "ClassDojo": "Student,Positive,Needs work\nWhole class,9,1\nAnna,5,0\nBen,4,1",
    "Google Admin": "First Name [Required],Last Name [Required],Org Unit Path [Required]\n"
    "Anna,Meier,/Students\nBen,Child,/Students",
    "Séneca in full": "Alumno/a;Primer apellido;Nombre\nRuiz, Anna;Ruiz;Anna\nLi, Ben;Li;Ben",
    "a heading merged over two": "No.,Name,,Week 1\n,Last,First,Mon\n1,Meier,Anna,x\n2,Li,Ben,x",
    "an email's recipients": "Anna <a@s.example>\nBen <b@s.example>",
    "Name, Vorname": "Nr.;Name;Vorname;Klasse\n1;Meier;Anna;3b\n2;Li;Ben;3b",
    "Nom, Prénom": "Nom;Prénom\nMeier;Anna\nLi;Ben",
    "Nombre, Apellidos": "Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Anna\nLi;;Ben",
    "Name, Surname": "Name,Surname\nAnna,Meier\nBen,Li",
    "First, Last": "First,Last\nAnna,Meier\nBen,Li",
    "numbers under Student": 'Student #,"Name (Last, First)",Grade\n10023,Anna,3\n10024,Ben,3',
    "addresses under Student": "Student,Name\na@s.example,Anna\nb@s.example,Ben",
    "roles": "Name,\nAnna,adult\nBen,child",
    "roles, no header": "Anna,child\nBen,adult",
    "no header": "1;Anna;3 May 2017;12 High Street;f\n2;Ben;9 Jan 2017;4 Mill Lane;m",
    "no header, class first": "3B,Anna\n3B,Ben",
    "unknown heading": "Who,Age\nAnna,8\nBen,7",
    "Child as a heading": "Child,Shoe size\nAnna,31\nBen,30",
    "a register": "Pupil,1,2,3\nAnna,x,,x\nBen,x,x,x",
    "title, rule, total": "Class 3B\nName\n-----\nAnna\nBen\nTotal: 2",
    "merged titles": "Oak Hill Academy,,\nMrs Kay,,\nTeacher:,Mrs Kay,\n\n"
    "No,Name,Age\n1,Anna,8\n2,Ben,",
    "two header rows": "Details,,Marks\nStudent,ID,Quiz\nAnna,1,9\nBen,2,7",
    "a title of one word": "Robins\nName,Age\nAnna,8\nBen,7",
    "a title over numbered rows": "Pupils,\n1,Anna\n2,Ben",
    "a second heading": "Name\nAnna\n\nGuests\nBen",
    "groups": "Girls:\nAnna\n\nGroup B\nBen\nPage 1 of 1",
    "two classes": "Name,Age,\nAnna,8,\n,,\nClass 3B,,\nAge,Notes,Name\n8,x,Ben",
    "a teacher over each class": "Mrs Kay,\nName,Age\nAnna,8\n\nMr Li,\nName,Age\nBen,7",
    "side by side": "Class 3A,,,Class 3B,\nName,Age,,Name,Age\nAnna,8,,Ben,7\nTotal,1,,Total,1",
    "side by side under classes": "Class 3A,Class 3B\nAnna,Ben",
    "numbered side by side": "3A,,,3B,\n1,Anna,,1,Ben",
    "headings run together": "StudentLastName,StudentFirstName\nMeier,Anna\nLi,Ben",
    "a class's last row over the next header": "First name,Last name,Teacher\nAnna,Child,Mrs Kay\n"
    "First name,Last name,Teacher\nBen,Li,Mr Wu",
    "numbered": "1. Anna\n2) Ben",
    "numbered with no stop": "1 Anna\n2 Ben",
    "bullets": "- Anna\n• Ben",
    "Markdown": "| Name | Age |\n|---|---|\n| Anna | 8 |\n| Ben | 7 |",
    "trailing commas": "Anna,\nBen,",
    "Excel's quotes": 'Name\r\n"Anna"\r\nBen\r\n',
}


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize("kind", ANNA_AND_BEN)
def test_a_list_of_any_kind_by_any_name(read, kind, name):
    assert read(ANNA_AND_BEN[kind], name).names == ["Anna", "Ben"]


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize(
    ("content", "names"),
    [
        (
            "Student,ID,SIS User ID,Section,Quiz 1\n    Points Possible,,,,10\n"
            '"Meier, Anna",1,a,3B,9\n"Li, Ben",2,b,3B,7\n"Student, Test",3,,3B,',
            "Meier, Anna/Li, Ben",
        ),
        ("Lee, Sam\nKing, Al, Jr.\nBo", "Lee, Sam/King, Al, Jr./Bo"),
        ('Name\n"Meier, Anna"\n"Bo" Lee'.encode("utf-16"), 'Meier, Anna/"Bo" Lee'),
        ("Anna, Ben, Clara, Dan", "Anna/Ben/Clara/Dan"),
        ("Anna Li\nBen Li\n\nGuests\nGrandma", "Anna Li/Ben Li/Grandma"),
        ("Anna,8\nName,Age\nZoe,7", "Anna/Zoe"),
        ("Name,,Name\nAnna,,Clara\nBen,,Dan\n,,Eve", "Anna/Ben/Clara/Dan/Eve"),
        ("Name,Notes\nAnna,nickname\nBen,student\nClara,Name", "Anna/Ben/Clara"),
        ("First name,Last name\nTom,Child\nKind,Total\n,Meier", "Tom/Kind/Meier"),
        (
            "Name\nAnna List\nKinda\nStudent A\nPlayer 1\n李明",
            "Anna List/Kinda/Student A/Player 1/李明",
        ),
        ("Vorname;Name\nEmma;Quill\nBen;Li\nEmma;Roth", "Emma Q./Ben/Emma R."),
    ],
)
def test_who_is_read(read, content, name, names):
    assert read(content, name).names == names.split("/")


@pytest.mark.parametrize("pupil", ["Child", "Kind", "Total", "Guest"])
@pytest.mark.parametrize(
    "content", ["{}\nAl", "Al\n{}\nBo", "Name\nAl\n{}", "Name,Age\n{},7\nAl,8", "{},7\nAl,8"]
)
def test_a_pupil_named_like_a_heading_gets_a_sheet_and_a_warning(read, content, pupil):
    roll = read(content.format(pupil))
    assert pupil in roll.names
    assert f'there is a sheet for "{pupil}"' in said(roll)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Name,Age\nAl,6\nTotal,6", "line 3: it looks like a total"),
        ("Name,Age\nAl,6\n,7", 'line 3: there is no name here, so no sheet for "7"'),
        (
            'Name,Notes\nAl,"oops\nBo,\nCy,oops"',
            'line 2: there is a sheet for "Al", though a cell runs',
        ),
        ("Student,Parent\n1002,Jo", "column 2 is read, as no column"),
        ("Name,Scout\nJo Lee,Al\nSam Wu,Bo", 'column 2, "Scout", may have names too'),
        ("Name,,\nAl,,Bo", 'column 3 has no heading, so no sheet for "Bo"'),
        ("Name,Age\nAl,6\n" + ",7\n" * 200, "201, 202: there is no name here"),
    ],
)
def test_what_is_said(read, content, message):
    assert message in said(read(content))


@pytest.mark.parametrize(
    "content",
    [
        "Name,House\nAl,Red\nBo,Red\nCy,Blue",
        "Name,Allergy\nAl,nuts\nBo,milk",
        "Name,Teacher\nAl,Mrs Lee\nBo,Mr Wu",
        "Name,Middle name\nAl,Jo\nBo,Sam",
        "Pupil,Buddy\nAl,Jo\nBo,Sam",
    ],
)
def test_a_column_that_has_no_players_gives_no_warning(read, content):
    assert not read(content).warnings


def test_a_clean_list_gives_no_warning(read):
    roll = read("Name,Age\nAl,6\nBo,7")
    assert not roll.warnings
    assert [note.problem for note in roll.notes] == ['it is a header, so no sheet for "Name, Age"']


def test_every_row_gets_a_sheet_or_is_reported(read):
    """And whatever surrounds them, children under a header get the sheet."""
    chance = random.Random(1)
    noise = ["Name", "Vorname", "Child", "Kind", "Guests", "Total", "Total: 2", "Class 3B", "---"]
    noise += [
        "",
        "",
        "",
        "Lee, Sam",
        "a@s.example",
        "Mrs Kay",
        "Name:",
        "#N/A",
        "7",
        "Age",
        "adult",
    ]
    accepted = 0
    for _ in range(400):
        width, orderly = chance.randint(1, 4), chance.random() < 0.5
        rows = [chance.choices(noise, k=width) for _ in range(chance.randint(1, 8))]
        children = [f"Anna {letter}" for letter in "BCDEFGH"] if orderly else []
        if orderly:
            rows = [[row[0], *[""] * (width - 1)] for row in rows]
            rows += [[child, *chance.choices("678", k=width - 1)] for child in children]
            chance.shuffle(rows)
            rows.insert(0, ["Name", "Age", "Room", "Mark"][:width])
        text = io.StringIO()
        csv.writer(text, delimiter=chance.choice(",;\t|")).writerows(rows)
        try:
            roll = read(text.getvalue())
        except Refusal:
            assert not orderly, text.getvalue()
            continue
        accepted += 1
        reported = {f"line {n}" for n in re.findall(r"line (\d+): [^\n]*no sheet for", said(roll))}
        filled = {f"line {n}" for n, row in enumerate(rows, start=1) if any(row)}
        assert {name.key for name in roll.names} | reported >= filled, text.getvalue()
        assert [roll.names.count(child) for child in children] == [1] * len(children)
    assert accepted > 250


@pytest.mark.parametrize(
    ("surnames", "printed"),
    [
        (["Quill", "Roth"], ["Emma Q.", "Emma R."]),
        (["Schmidt", "Schulz", "Adler"], ["Emma Schm.", "Emma Schu.", "Emma A."]),
        (["Quill", "Quinn"], ["Emma Quill", "Emma Quinn"]),
        (["Li", "Lin", ""], ["Emma Li", "Emma Lin", "Emma"]),
        (["Quill", "Quill"], ["Emma", "Emma"]),
        (["van Dijk", "van Berg"], ["Emma van D.", "Emma van B."]),
        (["Ruiz Gil", "Ruiz Paz"], ["Emma Ruiz G.", "Emma Ruiz P."]),
        (["Quill, Emma", "Emma Roth"], ["Emma Q.", "Emma R."]),
        (["सिंघानिया", "王"], ["Emma सिं.", "Emma 王"]),
    ],
)
def test_namesakes(surnames, printed):
    assert told_apart([("Emma", surname) for surname in surnames]) == printed


@pytest.mark.parametrize(
    ("columns", "names"),
    [
        (["vorname", "Name"], ["Emma Quill", "Emma Roth"]),
        (["1", "2"], ["Quill Emma", "Roth Emma"]),
        (["Vorname"], ["Emma Q.", "Emma R."]),
        (["Tier"], ["Fox", "Owl"]),
    ],
)
def test_chosen_columns(read, columns, names):
    content = "Name;Vorname;Tier\nQuill;Emma;Fox\nName;Vorname;Tier\nRoth;Emma;Owl"
    assert read(content, columns=columns).names == names


@pytest.mark.parametrize(
    "content",
    [
        xlsx(A={"B2": "Class 3B", "B3": "No", "C3": "Name", "B4": 1, "C4": "Zoë", "C5": "Łucja"}),
        ods(["Nom", "Prénom"], ["Meier", "Zoë"], ["Li", "Łucja"]),
        (SAMPLES / "class.xls").read_bytes(),
        "Name\tAge\nZoë\t7\nŁucja\t8",
    ],
    ids=["xlsx", "ods", "xls", "text"],
)
def test_a_workbook_whatever_it_is_called(read, content):
    assert read(content, "list.xls").names == ["Zoë", "Łucja"]


def test_a_workbook_with_several_sheets(read):
    book = xlsx(
        About={"A1": "Exported for you"},
        Owls={"B2": "Name", "B3": "Al"},
        Foxes={"A1": "Name", "A2": "Bo"},
    )
    roll = read(book)
    assert [(name, name.key) for name in roll.names] == [("Al", 'sheet "Owls", line 3')]
    assert 'only sheet "Owls" was read, not "About", "Foxes". Choose with --sheet' in said(roll)
    assert read(book, sheets=["foxes", "2"]).names == ["Bo", "Al"]
    assert read(book, sheets=["Owls"], columns=["2"]).names == ["Al"]
    with pytest.raises(Refusal, match=r'no sheet "Cats".*3 "Foxes"'):
        read(book, sheets=["Cats"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: zipped({"xl/sharedStrings.xml": " " * 50_000_001}), "unpacks to more than 5 MB"),
        (lambda: xlsx(A={"A1": "Al", "XFD1048576": "Bo"}), "unpacks to more than 5 MB"),
        (lambda: xlsx(A={"A1": "Al", "CA1048576": "Bo"}), "unpacks to more than 5 MB"),
        (lambda: xlsx(A={"XFD1048576": "Bo"}), "unpacks to more than 5 MB"),
        (lambda: ods(["Al" * 500], repeat=6000), "unpacks to more than 5 MB"),
        (lambda: xlsx(A={"A1": "Al"})[:200], "damaged"),
        (lambda: zipped({"Index/Document.iwa": ""}), "save the list as CSV"),
        (lambda: "<html><table><tr><td>Al", "web page"),
        (lambda: "Al," * 2001, "more than 2,000 cells"),
        (lambda: "Student\n10023\n10024", "no names"),
        (lambda: "Anna,Meier\nBen,Li", 'not clear which column.*1 "Anna", 2 "Meier"'),
        (lambda: "Tom;Child\nAnna;Meier", "not clear which column"),
    ],
)
def test_a_list_that_is_refused(read, content, message):
    with pytest.raises(Refusal, match=message):
        read(content())


def test_a_line_break_inside_a_lone_quoted_cell_is_told_of(read):
    roll = read('Name\r\n"Anna\r\nLena"\r\n\r\n"Bo" Lee\r\nCy')
    assert [(name, name.key) for name in roll.names] == [
        ("Anna Lena", "line 2"),
        ('"Bo" Lee', "line 5"),
        ("Cy", "line 6"),
    ]
    assert "runs on over further lines" in said(roll)


def test_a_pupil_called_child_is_no_header_though_a_role_stands_beside_him(read):
    roll = read("Anna,Meier,Student\nTom,Child,Student\nBen,Li,Student", columns=["1"])
    assert roll.names == ["Anna", "Tom", "Ben"]


def test_an_empty_surname_column_leaves_the_other_to_tell_namesakes_apart(read):
    onde = "Nom élève;Nom d'usage élève;Prénom élève\nQUILL;;Emma\nREED;SAND;Emma"
    assert read(onde).names == read(onde, columns=["3"]).names == ["Emma Q.", "Emma S."]


@pytest.mark.parametrize(
    "content",
    [
        "Name,What is your child's name?\nJo Meier,Anna\nAl Li,Ben",
        "First Name,Last Name,Student First Name,Student Last Name\nJo,Li,Anna,Li\nAl,Wu,Ben,Wu",
        "First name,Last name,Pupil\nJo,Li,Anna\nAl,Wu,Ben",
        "Pupil,,Parent,\nFirst name,Last name,First name,Last name\nAnna,Li,Jo,Li\nBen,Wu,Al,Wu",
        "Parent,,Child,\nFirst name,Last name,First name,Last name\nJo,Li,Anna,Li\nAl,Wu,Ben,Wu",
        "Pupil,Phone,Name\nAnna,555,Mrs X\nBen,556,Mr Y",
        "Name (parent),Name (child)\nJo,Anna\nAl,Ben",
        "Parent name,Email,Child\nJo,j@s.example,Anna\nAl,a@s.example,Ben",
        "Parent,Child\nJo,Anna\nAl,Ben",
        "Guardian,Child 1,Child 2\nJo,Anna,Ben\nAl,,",
        "Name,Child1,Child2\nJo,Anna,\nAl,,Ben",
        "Name,First child,Second child\nJo,Anna,Ben",
        "Name,Child's name,Child's age\nJo,Anna,7\nAl,Ben,8",
        "Student Name,Teacher Name,School Name\nAnna,Mrs Kay,Oak Hill\nBen,Mrs Kay,Oak Hill",
        "Name,Child attending\nJo,Anna\nAl,Ben",
        "Name,Pupil's school name\nAnna,Oak Hill\nBen,Oak Hill",
        "Name,Grandchild's name\nJo,Anna\nAl,Ben",
        "Name,Child or young person\nJo,Anna\nAl,Ben",
        "Name,Mum's name\nAnna,Jo\nBen,Al",
        "Dancer's name,Age\nAnna,7\nBen,8",
        "Guest 1,Guest 2\nAnna,Ben",
        "First name,Second name\nAnna,Lena\nBen,Tom",
        "Vorname;Nachname;Vorname des Kindes\nJo;Li;Anna\nAl;Wu;Ben",
        "Name;Vorname;Name Kind;Vorname Kind\nLi;Jo;Li;Anna\nWu;Al;Wu;Ben",
        "Name;Schüler/in\nJo Li;Anna\nAl Wu;Ben",
        "Eltern;Kind\nJo Li;Anna\nAl Wu;Ben",
        "Name der Mutter;1. Kind;2. Kind\nJo;Anna;Ben",
        "Nom;Prénom;Prénom de l'enfant\nLi;Jo;Anna\nWu;Al;Ben",
        "Nom du parent;Prénom du parent;Nom de l'élève;Prénom\nLi;Jo;Li;Anna\nWu;Al;Wu;Ben",
        "Nom;Enfant 1;Enfant 2\nJo Li;Anna;Ben",
        "Nombre;Apellidos;Nombre del alumno\nJo;Li;Anna\nAl;Wu;Ben",
        "Nombre;Nombre del niño/a\nJo;Anna\nAl;Ben",
        "Nombre;Hijo/a\nJo;Anna\nAl;Ben",
        "Padre/Madre;Niño\nJo;Anna\nAl;Ben",
        "Tutor;Hijo 1;Hijo 2\nJo;Anna;Ben",
        "Vorname;Rufname\nAnna;keiner\nBenjamin;Ben",
    ],
)
def test_of_several_people_in_a_row_the_child_gets_the_sheet(read, content):
    assert read(content).names == ["Anna", "Ben"]


@pytest.mark.parametrize(
    "header",
    [
        "Name,Name 2",
        "Name,Name2",
        "Vorname,Vorname 2",
        "Guest,Partner name",
        "Name,Child's name and age",
        "Name,Skater's name",
        "First name,Camper name",
        "Name,Name of the child we may expect",
    ],
)
def test_where_no_heading_says_child_the_user_must_choose(read, header):
    content = f"{header}\nBen,Anna\nTom,Eve"
    with pytest.raises(Refusal, match="not clear which column"):
        read(content)
    assert read(content, columns=["1,2"]).names == ["Ben", "Tom", "Anna", "Eve"]


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
@pytest.mark.parametrize(
    ("sample", "names", "messages"),
    [
        ("error-cell", "Ada Cleo Elif", ["line 3: a cell has an error", "line 5: a cell has an"]),
        ("filtered", "Ada Cleo Elif", ["line 3, 5, 7: what is hidden or filtered out"]),
        ("hidden-column", "Ada Bruno Cleo Dev Elif Finn", ["column 1: what is hidden"]),
    ],
)
def test_a_workbook_is_read_as_it_shows(sample, suffix, names, messages):
    roll = read_names(SAMPLES / f"{sample}.{suffix}")
    assert roll.names == names.split()
    assert all(message in said(roll) for message in messages), said(roll)


def test_a_hidden_sheet_is_read_only_when_it_is_chosen(read):
    sheets = xlsx(Old={"A1": "Name", "A2": "Bo"}, New={"A1": "Al"})
    with zipfile.ZipFile(io.BytesIO(sheets)) as book:
        hidden = b'name="Old" state="hidden"'
        parts = {name: book.read(name).replace(b'name="Old"', hidden) for name in book.namelist()}
    roll = read(zipped(parts))
    assert (roll.names, roll.warnings) == (["Al"], [])
    assert 'sheet "Old": it is hidden' in said(roll)
    assert read(zipped(parts), sheets=["Old"]).names == ["Bo"]


def test_the_reader_of_cells_gives_the_hidden_ones_too():
    (sheet,) = sheets_or_text(SAMPLES / "filtered.xlsx")
    assert [line for line, _ in sheet.records] == [1, 2, 3, 4, 5, 6, 7]
    assert sheet.hidden_lines == {3, 5, 7}


def test_a_formula_with_no_stored_value_is_reported_by_its_line(read):
    with zipfile.ZipFile(io.BytesIO(xlsx(A={"A1": "Name", "A2": 7, "A3": "Al"}))) as book:
        parts = {
            name: book.read(name).replace(b"<v>7</v>", b"<f>B2</f>") for name in book.namelist()
        }
    roll = read(zipped(parts))
    assert roll.names == ["Al"]
    assert "line 2: a cell has an error, or a formula with no stored value" in said(roll)


def test_a_preferred_name_that_says_there_is_none(read):
    cells = ["-", "none", "same", "N/A", "no", "Same as above", "x", "#REF!", ""]
    content = "First name,Preferred name\n" + "".join(f"Al,{cell}\n" for cell in cells)
    assert read(content).names == ["Al"] * len(cells)


def test_a_note_below_a_full_table_is_doubted(read):
    roll = read("Name,Age\nAl,6\nBo,7\nCy,7\nChecked,")
    assert 'line 5: there is a sheet for "Checked", though its other cells are empty' in said(roll)


@pytest.mark.parametrize("encoding", ["latin-1", "Latin_1", "ISO-8859-1", "cp1252"])
def test_an_encoding_by_any_of_its_names(read, encoding):
    assert read("Zoë".encode("latin-1"), encoding=encoding).names == ["Zoë"]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Class\nAnna,Class 3A\nBen,Class 3B",
        "Class 3A\nAnna\n\nClass 3B\nBen",
        "Class 3A,Class 3B\nAnna,Ben",
        "Class 3A,,,Class 3B,\nName,Age,,Name,Age\nAnna,8,,Ben,7",
    ],
)
def test_a_list_may_give_each_child_a_class(read, content):
    assert read(content).classes == ["Class 3A", "Class 3B"]


def test_a_tally_in_unknown_words_gets_a_warning_with_its_sheet(read):
    roll = read("Name,Age\nAnna,8\nBen,7\nMales: 1,Females: 1")
    assert 'there is a sheet for "Males: 1"' in said(roll)


@pytest.mark.parametrize("error", ["#ÜBERLAUF!", "#RÉF!", "#¡DESBORDAMIENTO!", "#Н/Д"])
def test_an_error_in_any_language_gets_no_sheet(read, error):
    roll = read(f"Name,Age\nAl,6\n{error},7")
    assert roll.names == ["Al"]
    assert "line 3: a cell has an error" in said(roll)


def test_a_cell_that_may_be_two_children_or_none_is_doubted(read):
    roll = read("Parent,Child 1,Child 2\nJo,Anna and Joe,none\nAl,Ben,Eve")
    assert [fault.problem for fault in roll.warnings] == [
        'there is a sheet for "Anna and Joe", though it may be several names',
        'there is a sheet for "none", though it may be a remark',
    ]
