"""The smallest workbooks and Word documents that a reader accepts."""

import io
import re
import zipfile
from html import escape

from samples import DATA

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def packed(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def repacked(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return packed({name: change(archive.read(name)) for name in archive.namelist()})


def column_name(column):
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def _inline(text):
    return f' t="inlineStr"><is><t>{escape(text)}</t></is>'


def xlsx(sheets):
    """A cell that starts with `>` or a space is the rest of its XML."""
    members, listed, related = {}, "", ""
    for number, (name, rows) in enumerate(sheets.items(), 1):
        body = ""
        for r, row in enumerate(rows, 1):
            cells = (
                f'<c r="{column_name(c)}{r}"{x if x[0] in "> " else _inline(x)}</c>'
                for c, x in enumerate(row)
                if x
            )
            body += f'<row r="{r}">{"".join(cells)}</row>'
        members[f"xl/worksheets/{number}.xml"] = (
            f"<worksheet {MAIN}><sheetData>{body}</sheetData></worksheet>"
        )
        listed += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
        related += f'<Relationship Id="r{number}" Type="{RELATIONS}/worksheet" '
        related += f'Target="worksheets/{number}.xml"/>'
    book = f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>'
    root = f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    return packed(
        members
        | {
            "_rels/.rels": f"<Relationships>{root}</Relationships>",
            "xl/workbook.xml": book,
            "xl/_rels/workbook.xml.rels": f"<Relationships>{related}</Relationships>",
        }
    )


def ods(text, rows=1, columns=1):
    spaces = " ".join(
        f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "calcext")
    )
    content = (
        f"<office:document-content {spaces}>"
        '<office:body><office:spreadsheet><table:table table:name="A">'
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": content,
        }
    )


def docx(*body):
    """From XML, in the package of a real document."""
    inner = "".join(body).encode()
    return repacked(
        (DATA / "imports" / "numbered-list.docx").read_bytes(),
        lambda xml: re.sub(rb"(?s)(?<=<w:body>).*(?=</w:body>)", lambda _: inner, xml),
    )


def paragraph(text, style=""):
    styled = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f'<w:p>{styled}<w:r><w:t xml:space="preserve">{escape(text)}</w:t></w:r></w:p>'


def table(*rows):
    """A cell is XML, or text with a paragraph on each line."""

    def cell(text):
        return text if text.startswith("<") else "".join(map(paragraph, text.split("\n")))

    lines = ("".join(f"<w:tc>{cell(text)}</w:tc>" for text in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{line}</w:tr>" for line in lines) + "</w:tbl>"
