@echo off
rem Open .loom files with the letterloom.exe in this folder, for the current user.
set classes=HKCU\Software\Classes
reg add "%classes%\.loom" /ve /d Letterloom.Document /f
reg add "%classes%\Letterloom.Document" /ve /d "Letterloom document" /f
reg add "%classes%\Letterloom.Document\DefaultIcon" /ve /d "%~dp0letterloom.exe,0" /f
reg add "%classes%\Letterloom.Document\shell\open\command" /ve /d "\"%~dp0letterloom.exe\" \"%%1\"" /f
