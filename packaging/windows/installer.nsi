; Installs the stand-alone app for one user, with no administrator.
; After `bootstrap.py app`, `makensis packaging/windows/installer.nsi` writes it to dist/.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh

!cd ../..
!searchparse /file editor/letterloom/__init__.py `__version__ = "` VERSION `"`
!define CLASSES "Software\Classes"
!define DOCUMENT "Letterloom.Document"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Letterloom"

Name Letterloom
OutFile "dist/Letterloom-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Letterloom"
BrandingText "Letterloom ${VERSION}"

!define MUI_ICON build/letterloom/letterloom.ico
!define MUI_UNICON build/letterloom/letterloom.ico
!define MUI_WELCOMEPAGE_TEXT "This installs Letterloom, the word-search editor, for you alone. \
  It needs no administrator.$\r$\n$\r$\nYou will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\letterloom.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Letterloom. Your puzzles and settings stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "Letterloom is open. Save your work and close it, then choose Retry." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, so that a document that was saved in the folder stays.
!macro RemoveProgram
  !insertmacro WaitUntilClosed letterloom.exe
  !insertmacro WaitUntilClosed letterloom-cli.exe
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\letterloom.exe"
    Delete "$INSTDIR\letterloom-cli.exe"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\THIRD-PARTY.md"
    Delete "$INSTDIR\uninstall.exe"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "Letterloom needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram  ; an older version's libraries must not mix with these
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r /x register-file-type.cmd dist/letterloom/*

  SetOutPath "$DOCUMENTS"  ; the folder in which the shortcut starts it
  CreateShortcut "$SMPROGRAMS\Letterloom.lnk" "$INSTDIR\letterloom.exe"

  WriteRegStr HKCU "${CLASSES}\.loom" "" "${DOCUMENT}"
  WriteRegStr HKCU "${CLASSES}\${DOCUMENT}" "" "Letterloom document"
  WriteRegStr HKCU "${CLASSES}\${DOCUMENT}\DefaultIcon" "" "$INSTDIR\letterloom.exe,0"
  WriteRegStr HKCU "${CLASSES}\${DOCUMENT}\shell\open\command" "" '"$INSTDIR\letterloom.exe" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName Letterloom
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\letterloom.exe,0"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Letterloom.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.loom" ""
  ${If} $0 == "${DOCUMENT}"  ; unless another program has taken the type since
    DeleteRegValue HKCU "${CLASSES}\.loom" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\.loom"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${DOCUMENT}"
  ${RefreshShellIcons}
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
