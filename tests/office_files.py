"""The smallest workbooks that a reader accepts."""

import io
import zipfile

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


def xlsx(sheets):
    members, listed, related = {}, "", ""
    for number, (name, rows) in enumerate(sheets.items(), 1):
        body = ""
        for r, row in enumerate(rows, 1):
            cells = (
                f'<c r="{chr(65 + c)}{r}" t="inlineStr"><is><t>{x}</t></is></c>'
                for c, x in enumerate(row)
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
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="A">'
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
