<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.letterloom.Letterloom</id>
  <name>Letterloom</name>
  <summary>Make word-search puzzles to print</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Letterloom turns a list of words into a word-search puzzle in which every word appears
      exactly once. Pin words, drag them into place, give the board a shape or a hidden message,
      and print a sheet, a set for a whole class, or a book with its answer keys.
    </p>
  </description>
  <launchable type="desktop-id">letterloom.desktop</launchable>
  <provides>
    <binary>letterloom</binary>
    <mediatype>application/x-letterloom</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-29"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
