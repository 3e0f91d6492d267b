<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Text</name>
    <message>
        <source>NVIDIA&apos;s licence has not been accepted.</source>
        <translation>Die Lizenz von NVIDIA wurde nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Run this in a terminal to read it, or accept it with --accept-license.</source>
        <translation>Führen Sie dies in einem Terminal aus, um sie zu lesen, oder akzeptieren Sie sie mit --accept-license.</translation>
    </message>
    <message>
        <source>Do you accept NVIDIA&apos;s licence?</source>
        <translation>Akzeptieren Sie die Lizenz von NVIDIA?</translation>
    </message>
    <message>
        <source>%1 (as root)</source>
        <extracomment>%1 is one step of a plan.</extracomment>
        <translation>%1 (als root)</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>There is no terminal to ask for agreement on, so nothing was changed.</source>
        <translation>Es gibt kein Terminal für eine Rückfrage, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Add --yes to agree beforehand.</source>
        <translation>Mit --yes stimmen Sie vorab zu.</translation>
    </message>
    <message>
        <source>Recover it?</source>
        <translation>Bereinigen?</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>Fortfahren?</translation>
    </message>
    <message>
        <source>To revert this, run: cudnn-setup undo %1</source>
        <translation>Zum Zurücknehmen: cudnn-setup undo %1</translation>
    </message>
    <message>
        <source>It would be downloaded from %1. The rest of the plan depends on its files.</source>
        <translation>Es würde von %1 heruntergeladen. Der übrige Plan hängt von seinen Dateien ab.</translation>
    </message>
    <message>
        <source>Download %1?</source>
        <extracomment>%1 is a size.</extracomment>
        <translation>%1 herunterladen?</translation>
    </message>
    <message>
        <source>Download it?</source>
        <translation>Herunterladen?</translation>
    </message>
    <message>
        <source>(the working directory)</source>
        <translation>(das Arbeitsverzeichnis)</translation>
    </message>
    <message>
        <source>The loader searches, in this order:</source>
        <translation>Der Lader sucht in dieser Reihenfolge:</translation>
    </message>
    <message>
        <source>Environments, as predicted (&quot;cudnn-setup verify --python PATH&quot; confirms one):</source>
        <translation>Umgebungen laut Vorhersage („cudnn-setup verify --python PFAD“ bestätigt eine):</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>present</source>
        <extracomment>Said of the NVIDIA driver.</extracomment>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>The cuDNN that a program gets.</extracomment>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 (selected)</source>
        <translation>%1 (ausgewählt)</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>The heading of a finding that needs no action.</extracomment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>Reparatur: %1</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <extracomment>%1 is a command to type in a terminal.</extracomment>
        <translation>Ausführen: %1</translation>
    </message>
    <message>
        <source>cuDNN is checked at each desktop login.</source>
        <translation>cuDNN wird bei jeder Desktop-Anmeldung geprüft.</translation>
    </message>
    <message>
        <source>cuDNN is not checked at login.</source>
        <translation>cuDNN wird bei der Anmeldung nicht geprüft.</translation>
    </message>
    <message>
        <source>%1 [y/N] </source>
        <translation>%1 [j/N] </translation>
    </message>
    <message>
        <source>y</source>
        <comment>the answer yes</comment>
        <translation>j</translation>
    </message>
    <message>
        <source>Waiting for the administrator&apos;s password</source>
        <translation>Warten auf das Administratorpasswort</translation>
    </message>
    <message>
        <source>%1% of peak</source>
        <translation>%1 % der Spitze</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>zuvor %1</translation>
    </message>
    <message>
        <source>Files that were mapped:</source>
        <translation>Eingebundene Dateien:</translation>
    </message>
    <message>
        <source>There is no saved run %1.</source>
        <translation>Es gibt keinen gespeicherten Lauf %1.</translation>
    </message>
    <message>
        <source>&quot;cudnn-setup bench --saved&quot; lists them.</source>
        <translation>„cudnn-setup bench --saved“ listet sie auf.</translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) in %1</source>
        <translation>
            <numerusform>%n Name in %1</numerusform>
            <numerusform>%n Namen in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete them?</source>
        <translation>Löschen?</translation>
    </message>
    <message>
        <source>cuDNN Setup has changed nothing on this machine.</source>
        <translation>cuDNN Setup hat auf diesem Rechner nichts geändert.</translation>
    </message>
    <message>
        <source>Put these back as they were?</source>
        <translation>Den früheren Zustand wiederherstellen?</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>A download is checked against its published hash.</source>
        <translation>Ein Download wird mit seiner veröffentlichten Prüfsumme verglichen.</translation>
    </message>
    <message>
        <source>Installed %1 in %2.</source>
        <translation>%1 wurde in %2 installiert.</translation>
    </message>
    <message>
        <source>%1 is already installed in %2.</source>
        <translation>%1 ist bereits in %2 installiert.</translation>
    </message>
    <message>
        <source>Uninstalled %1 from %2.</source>
        <translation>%1 wurde aus %2 entfernt.</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s folder</source>
        <translation>Der Ordner des CUDA-Toolkits</translation>
    </message>
    <message>
        <source>Act for this Python interpreter or environment alone</source>
        <translation>Nur für diesen Python-Interpreter oder diese Umgebung handeln</translation>
    </message>
    <message>
        <source>Act for this compiled program alone</source>
        <translation>Nur für dieses kompilierte Programm handeln</translation>
    </message>
    <message>
        <source>Touch only your own files, and never ask for root</source>
        <translation>Nur eigene Dateien ändern und nie nach root fragen</translation>
    </message>
    <message>
        <source>Print the plan, and change nothing</source>
        <translation>Den Plan ausgeben und nichts ändern</translation>
    </message>
    <message>
        <source>Ask no questions</source>
        <translation>Keine Rückfragen stellen</translation>
    </message>
    <message>
        <source>Accept NVIDIA&apos;s licence</source>
        <translation>Die Lizenz von NVIDIA akzeptieren</translation>
    </message>
    <message>
        <source>A copy of NVIDIA&apos;s redist folder to download from</source>
        <translation>Eine Kopie von NVIDIAs redist-Ordner als Downloadquelle</translation>
    </message>
    <message>
        <source>The expected hash of a local file</source>
        <translation>Die erwartete Prüfsumme einer lokalen Datei</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Ein JSON-Objekt ausgeben</translation>
    </message>
    <message>
        <source>Hash every file that has a record</source>
        <translation>Die Prüfsumme jeder verzeichneten Datei berechnen</translation>
    </message>
    <message>
        <source>The GPU to test, as CUDA numbers them</source>
        <translation>Die zu testende GPU, nach der Zählung von CUDA</translation>
    </message>
    <message>
        <source>Seconds before a step counts as hung</source>
        <translation>Sekunden, bis ein Schritt als hängend gilt</translation>
    </message>
    <message>
        <source>Show the loader&apos;s search, folder by folder</source>
        <translation>Die Suche des Laders Ordner für Ordner zeigen</translation>
    </message>
    <message>
        <source>Archives, packages, a folder or a version; by default the recommended release</source>
        <translation>Archive, Pakete, ein Ordner oder eine Version; sonst die empfohlene Version</translation>
    </message>
    <message>
        <source>Cure every error and warning that can be cured</source>
        <translation>Alle behebbaren Fehler und Warnungen beheben</translation>
    </message>
    <message>
        <source>Where to take missing or damaged files from</source>
        <translation>Woher fehlende oder beschädigte Dateien kommen</translation>
    </message>
    <message>
        <source>Leave the findings with this code alone</source>
        <translation>Befunde mit diesem Code unberührt lassen</translation>
    </message>
    <message>
        <source>Load every part, and check a convolution on the GPU</source>
        <translation>Alle Teile laden und eine Faltung auf der GPU prüfen</translation>
    </message>
    <message>
        <source>Measure checked convolutions on the GPU</source>
        <translation>Geprüfte Faltungen auf der GPU messen</translation>
    </message>
    <message>
        <source>One layer only</source>
        <translation>Nur eine Schicht</translation>
    </message>
    <message>
        <source>Your own layer, such as c=64,h=56,k=128</source>
        <translation>Eigene Schicht, etwa c=64,h=56,k=128</translation>
    </message>
    <message>
        <source>Write the results to this file too</source>
        <translation>Die Ergebnisse auch in diese Datei schreiben</translation>
    </message>
    <message>
        <source>List the saved runs</source>
        <translation>Die gespeicherten Läufe auflisten</translation>
    </message>
    <message>
        <source>Compare with a saved run; 1 is the latest</source>
        <translation>Mit einem gespeicherten Lauf vergleichen; 1 ist der neueste</translation>
    </message>
    <message>
        <source>List the toolkits and the copies of cuDNN</source>
        <translation>Die Toolkits und die Kopien von cuDNN auflisten</translation>
    </message>
    <message>
        <source>List the releases to download instead</source>
        <translation>Stattdessen die herunterladbaren Versionen auflisten</translation>
    </message>
    <message>
        <source>Select a toolkit, or a cuDNN that is installed, backed up or cached</source>
        <translation>Ein Toolkit oder ein installiertes, gesichertes oder gespeichertes cuDNN auswählen</translation>
    </message>
    <message>
        <source>A toolkit&apos;s folder, or a version</source>
        <translation>Der Ordner eines Toolkits oder eine Version</translation>
    </message>
    <message>
        <source>Which one, if there are several</source>
        <translation>Welches, falls es mehrere gibt</translation>
    </message>
    <message>
        <source>Delete the backups of this change</source>
        <translation>Die Sicherungen dieser Änderung löschen</translation>
    </message>
    <message>
        <source>Revert a change exactly</source>
        <translation>Eine Änderung exakt zurücknehmen</translation>
    </message>
    <message>
        <source>By default your latest</source>
        <translation>Ohne Angabe Ihre letzte</translation>
    </message>
    <message>
        <source>Print the settings for a shell, CMake, Bazel and make</source>
        <translation>Die Einstellungen für eine Shell, CMake, Bazel und make ausgeben</translation>
    </message>
    <message>
        <source>Print a modulefile</source>
        <translation>Ein Modulefile ausgeben</translation>
    </message>
    <message>
        <source>Run a command with the cuDNN that it needs: run -- COMMAND</source>
        <translation>Einen Befehl mit dem benötigten cuDNN ausführen: run -- BEFEHL</translation>
    </message>
    <message>
        <source>Name the cause of an error log, checked against this machine</source>
        <translation>Die Ursache eines Fehlerprotokolls nennen, geprüft an diesem Rechner</translation>
    </message>
    <message>
        <source>The log; by default standard input</source>
        <translation>Das Protokoll; ohne Angabe die Standardeingabe</translation>
    </message>
    <message>
        <source>Print a report for a bug tracker, without user and host names</source>
        <translation>Einen Bericht für einen Bugtracker ausgeben, ohne Benutzer- und Rechnernamen</translation>
    </message>
    <message>
        <source>Turn the check at login on or off</source>
        <translation>Die Prüfung bei der Anmeldung ein- oder ausschalten</translation>
    </message>
    <message>
        <source>Show the downloads that are kept</source>
        <translation>Die gespeicherten Downloads zeigen</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Sie löschen</translation>
    </message>
    <message>
        <source>Keep them in this folder from now on</source>
        <translation>Sie künftig in diesem Ordner speichern</translation>
    </message>
    <message>
        <source>Installs, repairs and verifies NVIDIA cuDNN. NVIDIA does not endorse this program.</source>
        <translation>Installiert, repariert und prüft NVIDIA cuDNN. Dieses Programm wird nicht von NVIDIA unterstützt.</translation>
    </message>
    <message>
        <source>&quot;cudnn-setup --help&quot; lists the commands and options.</source>
        <translation>„cudnn-setup --help“ listet die Befehle und Optionen auf.</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>Es wurde kein Befehl angegeben.</translation>
    </message>
    <message>
        <source>Write it after two dashes: cudnn-setup run -- python train.py</source>
        <translation>Schreiben Sie ihn nach zwei Strichen: cudnn-setup run -- python train.py</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>Prüfen Sie den Namen und den Ordner.</translation>
    </message>
    <message>
        <source>Paste the error, then press Ctrl-D.</source>
        <translation>Fügen Sie den Fehler ein und drücken Sie dann Strg-D.</translation>
    </message>
    <message>
        <source>Not recognised: this text has no message that is known to concern cuDNN.</source>
        <translation>Nicht erkannt: Dieser Text enthält keine bekannte Meldung zu cuDNN.</translation>
    </message>
    <message>
        <source>cached</source>
        <extracomment>Said of a release that has been downloaded already.</extracomment>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>Recommended.</source>
        <translation>Empfohlen.</translation>
    </message>
    <message>
        <source>%1 of downloads are kept in %2</source>
        <translation>%1 an Downloads liegen in %2</translation>
    </message>
    <message>
        <source>There is no finding with the code %1 to skip.</source>
        <translation>Es gibt keinen Befund mit dem Code %1 zum Überspringen.</translation>
    </message>
    <message>
        <source>Nothing that is wrong can be repaired from here.</source>
        <translation>Keiner der Fehler lässt sich von hier aus reparieren.</translation>
    </message>
    <message>
        <source>There is nothing to repair.</source>
        <translation>Es gibt nichts zu reparieren.</translation>
    </message>
    <message>
        <source>%1 is neither a CUDA toolkit nor a version.</source>
        <translation>%1 ist weder ein CUDA-Toolkit noch eine Version.</translation>
    </message>
    <message>
        <source>No cuDNN %1 for %2 is installed, backed up or cached.</source>
        <translation>Kein cuDNN %1 für %2 ist installiert, gesichert oder gespeichert.</translation>
    </message>
    <message>
        <source>%1 is in use already.</source>
        <translation>%1 wird bereits verwendet.</translation>
    </message>
    <message>
        <source>Switched to %1.</source>
        <translation>Zu %1 gewechselt.</translation>
    </message>
    <message>
        <source>Go straight to the plan of a repair</source>
        <translation>Direkt zum Plan einer Reparatur gehen</translation>
    </message>
    <message>
        <source>Check quietly, and notify if cuDNN has stopped working</source>
        <translation>Still prüfen und melden, wenn cuDNN nicht mehr funktioniert</translation>
    </message>
    <message>
        <source>None seen</source>
        <translation>Keine erkannt</translation>
    </message>
    <message>
        <source>Needs a driver</source>
        <translation>Treiber nötig</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>Keines gewählt</translation>
    </message>
    <message>
        <source>Just for you</source>
        <translation>Nur für Sie</translation>
    </message>
    <message>
        <source>For all users</source>
        <translation>Für alle Benutzer</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Nicht installiert</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht getestet</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Folder, in order</source>
        <translation>Ordner, der Reihe nach</translation>
    </message>
    <message>
        <source>Put there by</source>
        <translation>Eingetragen von</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>In your own files</source>
        <translation>In Ihren eigenen Dateien</translation>
    </message>
    <message>
        <source>The system&apos;s part is done, but the part in your own files is not.</source>
        <translation>Der Teil für das System ist erledigt, der in Ihren eigenen Dateien aber nicht.</translation>
    </message>
    <message>
        <source>Undo the change in History, or mend the cause and run Repair.</source>
        <translation>Nehmen Sie die Änderung im Verlauf zurück, oder beheben Sie die Ursache und starten Sie die Reparatur.</translation>
    </message>
    <message>
        <source>Installed %1</source>
        <translation>%1 installiert</translation>
    </message>
    <message>
        <source>Switched to %1</source>
        <translation>Zu %1 gewechselt</translation>
    </message>
    <message>
        <source>Uninstalled %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>undone</source>
        <extracomment>The state of a change in the history.</extracomment>
        <translation>zurückgenommen</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>unvollendet</translation>
    </message>
    <message>
        <source>That change has a system part, which needs root.</source>
        <translation>Diese Änderung betrifft auch das System und braucht root.</translation>
    </message>
    <message>
        <source>Run it without --user.</source>
        <translation>Führen Sie es ohne --user aus.</translation>
    </message>
    <message>
        <source>History lists the IDs.</source>
        <translation>Der Verlauf nennt die IDs.</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Install cuDNN Setup again.</source>
        <translation>Installieren Sie cuDNN Setup erneut.</translation>
    </message>
    <message>
        <source>The password dialog was closed. Nothing was changed.</source>
        <translation>Der Passwortdialog wurde geschlossen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Administrator rights were not granted. Nothing was changed.</source>
        <translation>Administratorrechte wurden nicht gewährt. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>This desktop has no way to ask for the administrator&apos;s password. Nothing was changed.</source>
        <translation>Dieser Desktop kann nicht nach dem Administratorpasswort fragen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>This needs root, and neither pkexec nor sudo gave it (%1). Nothing was changed.</source>
        <translation>Dafür ist root nötig, und weder pkexec noch sudo hat es gewährt (%1). Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>neither is installed</source>
        <translation>keines ist installiert</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>The helper was stopped before it had finished.</source>
        <translation>Das Hilfsprogramm wurde vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Repair recovers the change.</source>
        <translation>Die Reparatur bereinigt die Änderung.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Cannot act as user %1, who ran sudo.</source>
        <translation>Es ist nicht möglich, als Benutzer %1 zu handeln, der sudo aufgerufen hat.</translation>
    </message>
    <message>
        <source>Run it without sudo.</source>
        <translation>Führen Sie es ohne sudo aus.</translation>
    </message>
    <message>
        <source>There is not enough disk space for %1.</source>
        <translation>Für %1 reicht der Speicherplatz nicht.</translation>
    </message>
    <message>
        <source>There is not enough disk space in %1: %2 is needed.</source>
        <translation>In %1 reicht der Speicherplatz nicht: Benötigt werden %2.</translation>
    </message>
    <message>
        <source>%1 is on a read-only file system.</source>
        <translation>%1 liegt auf einem schreibgeschützten Dateisystem.</translation>
    </message>
    <message>
        <source>There is no permission for %1.</source>
        <translation>Für %1 fehlt die Berechtigung.</translation>
    </message>
    <message>
        <source>%1 may not be changed as administrator (%2).</source>
        <translation>%1 darf nicht als Administrator geändert werden (%2).</translation>
    </message>
    <message>
        <source>%1 is a link, or can be written by someone other than root, so root will not work below it.</source>
        <translation>%1 ist ein Link oder für andere als root beschreibbar, daher arbeitet root nicht darunter.</translation>
    </message>
    <message>
        <source>The data did not arrive as planned: %1 (%2).</source>
        <translation>Die Daten kamen nicht wie geplant an: %1 (%2).</translation>
    </message>
    <message>
        <source>Check that nothing else is changing the source files, and try again.</source>
        <translation>Stellen Sie sicher, dass nichts anderes die Quelldateien ändert, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Another cuDNN Setup (process %1) is making a change.</source>
        <translation>Ein anderes cuDNN Setup (Prozess %1) nimmt gerade eine Änderung vor.</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Another change was made after this plan was drawn up.</source>
        <translation>Nach dem Erstellen dieses Plans wurde eine andere Änderung vorgenommen.</translation>
    </message>
    <message>
        <source>%1 changed after this plan was drawn up.</source>
        <translation>%1 hat sich nach dem Erstellen dieses Plans geändert.</translation>
    </message>
    <message>
        <source>Start again to get a current plan.</source>
        <translation>Beginnen Sie neu, um einen aktuellen Plan zu erhalten.</translation>
    </message>
    <message>
        <source>%1 has been changed since, and going back would overwrite that change.</source>
        <translation>%1 wurde seitdem geändert, und das Zurücknehmen würde diese Änderung überschreiben.</translation>
    </message>
    <message>
        <source>Put it back as it was, or move it away, and try again.</source>
        <translation>Stellen Sie es wieder her oder verschieben Sie es, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A later change, %1, also altered %2.</source>
        <translation>Eine spätere Änderung, %1, betraf ebenfalls %2.</translation>
    </message>
    <message>
        <source>Undo that one first.</source>
        <translation>Nehmen Sie zuerst jene zurück.</translation>
    </message>
    <message>
        <source>The backups of this change were freed, so it cannot be undone.</source>
        <translation>Die Sicherungen dieser Änderung wurden freigegeben, daher lässt sie sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>The backup of %1 is gone, so this change cannot be undone.</source>
        <translation>Die Sicherung von %1 fehlt, daher lässt sich diese Änderung nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>Install the release that you want instead.</source>
        <translation>Installieren Sie stattdessen die gewünschte Version.</translation>
    </message>
    <message>
        <source>The record %1 is damaged (%2).</source>
        <translation>Der Eintrag %1 ist beschädigt (%2).</translation>
    </message>
    <message>
        <source>It is left as it is, and that change cannot be undone.</source>
        <translation>Er bleibt, wie er ist, und diese Änderung lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 comes from a newer cuDNN Setup.</source>
        <translation>%1 stammt von einem neueren cuDNN Setup.</translation>
    </message>
    <message>
        <source>The request</source>
        <translation>Die Anfrage</translation>
    </message>
    <message>
        <source>Use that release, or a later one.</source>
        <translation>Verwenden Sie jene oder eine spätere Version.</translation>
    </message>
    <message>
        <source>%1 did not do its job: %2</source>
        <translation>%1 hat seine Aufgabe nicht erfüllt: %2</translation>
    </message>
    <message>
        <source>Everything was put back as it was.</source>
        <translation>Alles wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The change is unfinished. Once the cause is mended, Repair recovers it.</source>
        <translation>Die Änderung ist unvollendet. Sobald die Ursache behoben ist, bereinigt die Reparatur sie.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>noch %1 min</translation>
    </message>
    <message>
        <source>%1, %2/s, %3</source>
        <translation>%1, %2/s, %3</translation>
    </message>
    <message>
        <source>The driver</source>
        <translation>Der Treiber</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 wechselte von %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 leads to %2, which is gone.</source>
        <translation>%1 führt zu %2, das nicht mehr existiert.</translation>
    </message>
    <message>
        <source>Install a CUDA toolkit, or delete the link.</source>
        <translation>Installieren Sie ein CUDA-Toolkit oder löschen Sie den Link.</translation>
    </message>
    <message>
        <source>Point it at %1.</source>
        <translation>Ihn auf %1 richten.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>%1 is a folder, and %2 a number of further ones.
----------
%1 is a list of file names, and %2 the number of further ones.</extracomment>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Built for %1, but this machine is %2: %3 in %4.</source>
        <extracomment>%1 and %2 are processors, %3 is a list of files, and %4 their folder.</extracomment>
        <translation>Für %1 gebaut, aber dieser Rechner ist %2: %3 in %4.</translation>
    </message>
    <message>
        <source>Empty, cut short or overwritten: %1 of %2 in %3.</source>
        <extracomment>%1 is a list of files, %2 a release such as &quot;cuDNN 9.20.0&quot;, and %3 a folder.</extracomment>
        <translation>Leer, abgeschnitten oder überschrieben: %1 von %2 in %3.</translation>
    </message>
    <message>
        <source>Altered since it was installed: %1 of %2 in %3.</source>
        <translation>Seit der Installation verändert: %1 von %2 in %3.</translation>
    </message>
    <message>
        <source>%1 in %2 lacks %3.</source>
        <extracomment>%1 is a release, %2 its folder, and %3 a list of files.</extracomment>
        <translation>%1 in %2 fehlt %3.</translation>
    </message>
    <message>
        <source>%1 in %2 has parts of another release: %3.</source>
        <translation>%1 in %2 enthält Teile einer anderen Version: %3.</translation>
    </message>
    <message>
        <source>%1 in %2 has no headers.</source>
        <translation>%1 in %2 hat keine Header.</translation>
    </message>
    <message>
        <source>That is enough to run programs. To compile them, install the full archive.</source>
        <translation>Zum Ausführen von Programmen genügt das. Zum Kompilieren installieren Sie das vollständige Archiv.</translation>
    </message>
    <message>
        <source>The headers in %1 are of cuDNN %2, but the libraries are %3.</source>
        <translation>Die Header in %1 gehören zu cuDNN %2, die Bibliotheken aber zu %3.</translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <extracomment>%1 is a folder, and %2 a list of header files.</extracomment>
        <translation>In %1 fehlt %2.</translation>
    </message>
    <message>
        <source>%1 in %2 is built for CUDA %3, but that toolkit is %4.</source>
        <translation>%1 in %2 ist für CUDA %3 gebaut, jenes Toolkit ist aber %4.</translation>
    </message>
    <message>
        <source>It is part of the CUDA toolkit. Install the toolkit in full.</source>
        <translation>Es gehört zum CUDA-Toolkit. Installieren Sie das Toolkit vollständig.</translation>
    </message>
    <message>
        <source>%1 needs %2, which is not installed.</source>
        <translation>%1 braucht %2, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>cuDNN 8 opens %1 by that plain name, and only %2 exists.</source>
        <translation>cuDNN 8 öffnet %1 unter diesem einfachen Namen, es gibt aber nur %2.</translation>
    </message>
    <message>
        <source>Add that name as a link.</source>
        <translation>Diesen Namen als Link anlegen.</translation>
    </message>
    <message>
        <source>One process gets parts of cuDNN from several folders: %1.</source>
        <translation>Ein Prozess erhält Teile von cuDNN aus mehreren Ordnern: %1.</translation>
    </message>
    <message>
        <source>Remove the copy that you do not use.</source>
        <translation>Entfernen Sie die Kopie, die Sie nicht nutzen.</translation>
    </message>
    <message>
        <source>Take that entry off LD_LIBRARY_PATH, and keep the others.</source>
        <translation>Diesen Eintrag aus LD_LIBRARY_PATH nehmen und die anderen behalten.</translation>
    </message>
    <message>
        <source>cuDNN does not load.</source>
        <translation>cuDNN lässt sich nicht laden.</translation>
    </message>
    <message>
        <source>Install what that message names.</source>
        <translation>Installieren Sie, was diese Meldung nennt.</translation>
    </message>
    <message>
        <source>Copy %1 from %2. Nothing is downloaded.</source>
        <translation>%1 aus %2 kopieren. Es wird nichts heruntergeladen.</translation>
    </message>
    <message>
        <source>Install cuDNN %1 again, from its archive.</source>
        <translation>cuDNN %1 erneut aus seinem Archiv installieren.</translation>
    </message>
    <message>
        <source>Install a cuDNN for CUDA %1.</source>
        <translation>Ein cuDNN für CUDA %1 installieren.</translation>
    </message>
    <message>
        <source>Install cuDNN.</source>
        <translation>cuDNN installieren.</translation>
    </message>
    <message>
        <source>Install that release again, or delete its files if no program needs it.</source>
        <translation>Installieren Sie jene Version erneut, oder löschen Sie ihre Dateien, wenn kein Programm sie braucht.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>It is in NVIDIA&apos;s repository.</source>
        <translation>Er liegt in NVIDIAs Paketquelle.</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>Es ist kein NVIDIA-Treiber installiert.</translation>
    </message>
    <message>
        <source>The GPU was not tested.</source>
        <translation>Die GPU wurde nicht getestet.</translation>
    </message>
    <message>
        <source>%1 does not suit this machine.</source>
        <translation>%1 passt nicht zu diesem Rechner.</translation>
    </message>
    <message>
        <source>Builds stop at &quot;cannot find -lcudnn&quot;, or programs at &quot;cannot open shared object file&quot;.</source>
        <translation>Builds enden mit „cannot find -lcudnn“ oder Programme mit „cannot open shared object file“.</translation>
    </message>
    <message>
        <source>ldconfig warns &quot;is not a symbolic link&quot;, and the copy stays behind at the next upgrade.</source>
        <translation>ldconfig warnt „is not a symbolic link“, und die Kopie bleibt beim nächsten Upgrade zurück.</translation>
    </message>
    <message>
        <source>A program that asks for that name gets a library it was not made for, and may crash.</source>
        <translation>Ein Programm, das diesen Namen verlangt, erhält eine falsche Bibliothek und kann abstürzen.</translation>
    </message>
    <message>
        <source>Users who cannot read cuDNN cannot use it, and anyone who can write it can run code as its users.</source>
        <translation>Wer cuDNN nicht lesen darf, kann es nicht nutzen, und wer es schreiben darf, kann Code im Namen seiner Nutzer ausführen.</translation>
    </message>
    <message>
        <source>The linker says &quot;skipping incompatible libcudnn.so&quot;, then &quot;cannot find -lcudnn&quot;.</source>
        <translation>Der Linker meldet „skipping incompatible libcudnn.so“ und dann „cannot find -lcudnn“.</translation>
    </message>
    <message>
        <source>Programs stop with &quot;file too short&quot; or &quot;Bus error&quot;, or give wrong results.</source>
        <translation>Programme enden mit „file too short“ oder „Bus error“ oder rechnen falsch.</translation>
    </message>
    <message>
        <source>Programs start, then abort when they first need it.</source>
        <translation>Programme starten und brechen ab, sobald sie es brauchen.</translation>
    </message>
    <message>
        <source>Programs stop with &quot;undefined symbol&quot; or a sub-library version mismatch.</source>
        <translation>Programme enden mit „undefined symbol“ oder einem Versionskonflikt der Teilbibliotheken.</translation>
    </message>
    <message>
        <source>Programs run, but nothing can be compiled against cuDNN.</source>
        <translation>Programme laufen, aber gegen cuDNN lässt sich nichts kompilieren.</translation>
    </message>
    <message>
        <source>What you compile expects one release and gets another.</source>
        <translation>Was Sie kompilieren, erwartet eine Version und erhält eine andere.</translation>
    </message>
    <message>
        <source>It asks for another CUDA&apos;s cuBLAS, so programs abort at their first convolution.</source>
        <translation>Es verlangt das cuBLAS eines anderen CUDA, daher brechen Programme bei der ersten Faltung ab.</translation>
    </message>
    <message>
        <source>Programs stop at &quot;cannot open shared object file&quot;, although cuDNN is installed.</source>
        <translation>Programme enden mit „cannot open shared object file“, obwohl cuDNN installiert ist.</translation>
    </message>
    <message>
        <source>Programs get that copy, and report a version mismatch or fail to load it.</source>
        <translation>Programme erhalten jene Kopie und melden einen Versionskonflikt oder können sie nicht laden.</translation>
    </message>
    <message>
        <source>Programs started from a terminal do not search the folders that you meant.</source>
        <translation>Im Terminal gestartete Programme durchsuchen nicht die gemeinten Ordner.</translation>
    </message>
    <message>
        <source>An IDE, a Jupyter server or a service that was not started from a terminal may not find cuDNN.</source>
        <translation>Eine IDE, ein Jupyter-Server oder ein Dienst ohne Terminalstart findet cuDNN womöglich nicht.</translation>
    </message>
    <message>
        <source>cuDNN may be half old and half new.</source>
        <translation>cuDNN ist womöglich halb alt und halb neu.</translation>
    </message>
    <message>
        <source>Build scripts that expect include and lib64 under one root do not find cuDNN.</source>
        <translation>Build-Skripte, die include und lib64 unter einer Wurzel erwarten, finden cuDNN nicht.</translation>
    </message>
    <message>
        <source>It stops at &quot;cannot open shared object file&quot;, or quietly runs on the CPU.</source>
        <translation>Es endet mit „cannot open shared object file“ oder läuft unbemerkt auf der CPU.</translation>
    </message>
    <message>
        <source>It reports a cuDNN version mismatch, and stops or runs on the CPU.</source>
        <translation>Es meldet einen cuDNN-Versionskonflikt und endet oder läuft auf der CPU.</translation>
    </message>
    <message>
        <source>Convolutions on that GPU can fail with CUDNN_STATUS_EXECUTION_FAILED.</source>
        <translation>Faltungen auf dieser GPU können mit CUDNN_STATUS_EXECUTION_FAILED fehlschlagen.</translation>
    </message>
    <message>
        <source>%1 does not use cuDNN.</source>
        <translation>%1 nutzt cuDNN nicht.</translation>
    </message>
    <message>
        <source>cuDNN is not installed.</source>
        <translation>cuDNN ist nicht installiert.</translation>
    </message>
    <message>
        <source>cuDNN is installed only inside environments.</source>
        <translation>cuDNN ist nur innerhalb von Umgebungen installiert.</translation>
    </message>
    <message>
        <source>cuDNN does not work here.</source>
        <translation>cuDNN funktioniert hier nicht.</translation>
    </message>
    <message>
        <source>%1 is installed and loads.</source>
        <translation>%1 ist installiert und lässt sich laden.</translation>
    </message>
    <message>
        <source>%1 loads, but there is no GPU driver to run it on.</source>
        <translation>%1 lässt sich laden, aber es fehlt ein GPU-Treiber.</translation>
    </message>
    <message>
        <source>The compiler finds the headers of cuDNN %1 in %2 before those of %3.</source>
        <translation>Der Compiler findet die Header von cuDNN %1 in %2 vor denen von %3.</translation>
    </message>
    <message>
        <source>Move them into the backup.</source>
        <translation>Sie in die Sicherung verschieben.</translation>
    </message>
    <message>
        <source>Take that entry off %1, and keep the others.</source>
        <translation>Diesen Eintrag aus %1 nehmen und die anderen behalten.</translation>
    </message>
    <message>
        <source>A link is missing in %1: %2.</source>
        <translation>In %1 fehlt ein Link: %2.</translation>
    </message>
    <message>
        <source>A link in %1 leads nowhere: %2.</source>
        <translation>Ein Link in %1 führt ins Leere: %2.</translation>
    </message>
    <message>
        <source>A copy stands where a link belongs in %1: %2.</source>
        <translation>In %1 steht eine Kopie, wo ein Link hingehört: %2.</translation>
    </message>
    <message>
        <source>A name in %1 stands for another library than it says: %2.</source>
        <translation>Ein Name in %1 steht für eine andere Bibliothek, als er angibt: %2.</translation>
    </message>
    <message>
        <source>Files of a second release are in %1: %2.</source>
        <translation>In %1 liegen Dateien einer zweiten Version: %2.</translation>
    </message>
    <message>
        <source>No start-up file sets it. Open a new terminal, or change the module or script that does.</source>
        <translation>Keine Startdatei setzt ihn. Öffnen Sie ein neues Terminal, oder ändern Sie das Modul oder Skript, das ihn setzt.</translation>
    </message>
    <message>
        <source>%1 in %2 is found before %3 in %4.</source>
        <extracomment>%1 and %3 are releases such as &quot;cuDNN 9.20.0&quot;, and %2 and %4 their folders.</extracomment>
        <translation>%1 in %2 wird vor %3 in %4 gefunden.</translation>
    </message>
    <message>
        <source>A broken %1 in %2 is found before %3 in %4.</source>
        <translation>Ein defektes %1 in %2 wird vor %3 in %4 gefunden.</translation>
    </message>
    <message>
        <source>Move that copy out of %1, into the backup.</source>
        <translation>Jene Kopie aus %1 in die Sicherung verschieben.</translation>
    </message>
    <message>
        <source>Turn that line into a comment.</source>
        <translation>Diese Zeile auskommentieren.</translation>
    </message>
    <message>
        <source>This shell&apos;s LD_LIBRARY_PATH lacks %1, though a new terminal&apos;s has it.</source>
        <translation>Im LD_LIBRARY_PATH dieser Shell fehlt %1, in dem eines neuen Terminals aber nicht.</translation>
    </message>
    <message>
        <source>Open a new terminal.</source>
        <translation>Öffnen Sie ein neues Terminal.</translation>
    </message>
    <message>
        <source>cuDNN is found only through LD_LIBRARY_PATH.</source>
        <translation>cuDNN wird nur über LD_LIBRARY_PATH gefunden.</translation>
    </message>
    <message>
        <source>Only %1 puts cuDNN on LD_LIBRARY_PATH, and most desktop terminals do not read that file.</source>
        <translation>Nur %1 nimmt cuDNN in LD_LIBRARY_PATH auf, und die meisten Desktop-Terminals lesen diese Datei nicht.</translation>
    </message>
    <message>
        <source>%1 is on LD_LIBRARY_PATH but does not answer, so every program waits for it.</source>
        <translation>%1 steht in LD_LIBRARY_PATH, antwortet aber nicht, sodass jedes Programm darauf wartet.</translation>
    </message>
    <message>
        <source>Bring its network mount back, or take it off the path.</source>
        <translation>Stellen Sie das Netzlaufwerk wieder her, oder nehmen Sie es aus dem Pfad.</translation>
    </message>
    <message>
        <source>Closed to ordinary users: %1.</source>
        <translation>Für gewöhnliche Benutzer gesperrt: %1.</translation>
    </message>
    <message>
        <source>Writable by every user: %1.</source>
        <translation>Für alle Benutzer beschreibbar: %1.</translation>
    </message>
    <message>
        <source>A home folder is never opened up. Install cuDNN outside it.</source>
        <translation>Ein persönlicher Ordner wird nie geöffnet. Installieren Sie cuDNN außerhalb.</translation>
    </message>
    <message>
        <source>The change %1 (%2) did not finish.</source>
        <extracomment>%1 is an ID, and %2 what the change was about, such as &quot;cuDNN 9.20.0&quot;.</extracomment>
        <translation>Die Änderung %1 (%2) wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Finish undoing it.</source>
        <translation>Das Zurücknehmen abschließen.</translation>
    </message>
    <message>
        <source>Put back what it had changed.</source>
        <translation>Wiederherstellen, was sie geändert hatte.</translation>
    </message>
    <message>
        <source>%1 in %2 is built for CUDA %3, but the selected toolkit is %4.</source>
        <translation>%1 in %2 ist für CUDA %3 gebaut, das gewählte Toolkit ist aber %4.</translation>
    </message>
    <message>
        <source>There is no CUDA toolkit, and no cuDNN outside your environments.</source>
        <translation>Es gibt kein CUDA-Toolkit und kein cuDNN außerhalb Ihrer Umgebungen.</translation>
    </message>
    <message>
        <source>They bring their own, so nothing more is needed to run them.</source>
        <translation>Diese bringen ihr eigenes mit; zum Ausführen ist nichts weiter nötig.</translation>
    </message>
    <message>
        <source>No cuDNN was found.</source>
        <translation>Es wurde kein cuDNN gefunden.</translation>
    </message>
    <message>
        <source>No cuDNN was found for %1 in %2.</source>
        <translation>Für %1 in %2 wurde kein cuDNN gefunden.</translation>
    </message>
    <message>
        <source>The selected toolkit, %1, has no cuDNN; %2 is in %3.</source>
        <translation>Das gewählte Toolkit, %1, hat kein cuDNN; %2 liegt in %3.</translation>
    </message>
    <message>
        <source>%1 has no lib64 folder.</source>
        <translation>%1 hat keinen Ordner lib64.</translation>
    </message>
    <message>
        <source>Add lib64 as a link to %1.</source>
        <translation>lib64 als Link auf %1 anlegen.</translation>
    </message>
    <message>
        <source>cuDNN&apos;s headers are in %1 and its libraries in %2, under no common root.</source>
        <translation>Die Header von cuDNN liegen in %1 und die Bibliotheken in %2, ohne gemeinsame Wurzel.</translation>
    </message>
    <message>
        <source>Install %1 for it alone, beside what is there.</source>
        <translation>%1 nur dafür installieren, neben dem Vorhandenen.</translation>
    </message>
    <message>
        <source>Add the name as a link in %1.</source>
        <translation>Den Namen als Link in %1 anlegen.</translation>
    </message>
    <message>
        <source>%1 requires the wheel %2, which is not installed.</source>
        <translation>%1 erfordert das Wheel %2, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>It works from a terminal, but not from an IDE or Jupyter:</source>
        <translation>Es funktioniert im Terminal, aber nicht aus einer IDE oder Jupyter:</translation>
    </message>
    <message>
        <source>%1 requires the wheel %2, which is in another folder than it looks in.</source>
        <translation>%1 erfordert das Wheel %2, das in einem anderen Ordner liegt, als es durchsucht.</translation>
    </message>
    <message>
        <source>%1 needs %2. That is in %3, where it does not look.</source>
        <translation>%1 braucht %2. Das liegt in %3, wo es nicht sucht.</translation>
    </message>
    <message>
        <source>%1 needs %2, and gets %3 under that name.</source>
        <translation>%1 braucht %2 und erhält unter diesem Namen %3.</translation>
    </message>
    <message>
        <source>%1 gets %2, which is damaged.</source>
        <translation>%1 erhält %2, das beschädigt ist.</translation>
    </message>
    <message>
        <source>%1 gets %2 from %3, but %4 of %5 from %6.</source>
        <extracomment>%1 is a framework, %2 and %5 are releases, %3 and %6 their folders, and %4 a library.</extracomment>
        <translation>%1 erhält %2 aus %3, aber %4 von %5 aus %6.</translation>
    </message>
    <message>
        <source>%1 gets %2 from %3, but not its part %4.</source>
        <translation>%1 erhält %2 aus %3, aber nicht dessen Teil %4.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is such as &quot;nvcc 12.4&quot;, and %2 a folder.
----------
A framework in an environment, such as &quot;PyTorch 2.9 in ~/venv&quot;.
----------
%1 is a release, and %2 its folder.</extracomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 needs %2, and gets %3 from %4.</source>
        <translation>%1 braucht %2 und erhält %3 aus %4.</translation>
    </message>
    <message>
        <source>%1 for CUDA %2</source>
        <translation>%1 für CUDA %2</translation>
    </message>
    <message>
        <source>does not use cuDNN</source>
        <translation>nutzt cuDNN nicht</translation>
    </message>
    <message>
        <source>will fail</source>
        <translation>wird scheitern</translation>
    </message>
    <message>
        <source>works only from a terminal</source>
        <translation>geht nur im Terminal</translation>
    </message>
    <message>
        <source>should work</source>
        <extracomment>A prediction about a program; nothing was run.</extracomment>
        <translation>sollte gehen</translation>
    </message>
    <message>
        <source>comes too late</source>
        <extracomment>Said of a copy that the loader would reach only after another.</extracomment>
        <translation>kommt zu spät</translation>
    </message>
    <message>
        <source>It comes from %1.</source>
        <translation>Es stammt aus %1.</translation>
    </message>
    <message>
        <source>%1 is meant to put %2 on LD_LIBRARY_PATH, but does not.</source>
        <extracomment>%1 is a place such as &quot;~/.bashrc, line 3&quot;, and %2 a folder.</extracomment>
        <translation>%1 soll %2 in LD_LIBRARY_PATH aufnehmen, tut es aber nicht.</translation>
    </message>
    <message>
        <source>Correct that line.</source>
        <translation>Diese Zeile korrigieren.</translation>
    </message>
    <message>
        <source>%1 overwrites LD_LIBRARY_PATH, and so loses %2.</source>
        <translation>%1 überschreibt LD_LIBRARY_PATH und verliert dabei %2.</translation>
    </message>
    <message>
        <source>%1 names %2, a toolkit that has been removed.</source>
        <translation>%1 nennt %2, ein entferntes Toolkit.</translation>
    </message>
    <message>
        <source>Name %1 there instead.</source>
        <translation>Dort stattdessen %1 nennen.</translation>
    </message>
    <message>
        <source>%1 did not finish starting, so a new terminal was not judged.</source>
        <translation>%1 ist nicht fertig gestartet, daher wurde kein neues Terminal beurteilt.</translation>
    </message>
    <message>
        <source>cuDNN is not installed. The CUDA toolkit does not include it.</source>
        <translation>cuDNN ist nicht installiert. Das CUDA-Toolkit enthält es nicht.</translation>
    </message>
    <message>
        <source>cuDNN is in another toolkit than the selected one, as after a CUDA upgrade.</source>
        <translation>cuDNN liegt in einem anderen als dem gewählten Toolkit, wie nach einem CUDA-Upgrade.</translation>
    </message>
    <message>
        <source>One of cuDNN&apos;s links is missing.</source>
        <translation>Ein Link von cuDNN fehlt.</translation>
    </message>
    <message>
        <source>One of cuDNN&apos;s links leads nowhere.</source>
        <translation>Ein Link von cuDNN führt ins Leere.</translation>
    </message>
    <message>
        <source>cuDNN&apos;s links were copied as files.</source>
        <translation>Die Links von cuDNN wurden als Dateien kopiert.</translation>
    </message>
    <message>
        <source>cuDNN&apos;s files or folders are closed to that user.</source>
        <translation>Dateien oder Ordner von cuDNN sind für diesen Benutzer gesperrt.</translation>
    </message>
    <message>
        <source>cuDNN was downloaded for another processor, such as Arm in place of x86_64.</source>
        <translation>cuDNN wurde für einen anderen Prozessor heruntergeladen, etwa Arm statt x86_64.</translation>
    </message>
    <message>
        <source>A file of cuDNN is empty, cut short or altered.</source>
        <translation>Eine Datei von cuDNN ist leer, abgeschnitten oder verändert.</translation>
    </message>
    <message>
        <source>One of cuDNN&apos;s sub-libraries is missing.</source>
        <translation>Eine Teilbibliothek von cuDNN fehlt.</translation>
    </message>
    <message>
        <source>The program gets parts of two cuDNN releases.</source>
        <translation>Das Programm erhält Teile zweier cuDNN-Versionen.</translation>
    </message>
    <message>
        <source>cuDNN&apos;s headers are missing or incomplete.</source>
        <translation>Die Header von cuDNN fehlen oder sind unvollständig.</translation>
    </message>
    <message>
        <source>The program was built with the headers of another release.</source>
        <translation>Das Programm wurde mit den Headern einer anderen Version gebaut.</translation>
    </message>
    <message>
        <source>cuDNN is in a folder that the program does not search.</source>
        <translation>cuDNN liegt in einem Ordner, den das Programm nicht durchsucht.</translation>
    </message>
    <message>
        <source>An older cuDNN is found before the right one.</source>
        <translation>Ein älteres cuDNN wird vor dem richtigen gefunden.</translation>
    </message>
    <message>
        <source>The line that sets LD_LIBRARY_PATH is faulty.</source>
        <translation>Die Zeile, die LD_LIBRARY_PATH setzt, ist fehlerhaft.</translation>
    </message>
    <message>
        <source>CUDA&apos;s stub library was loaded in place of the driver.</source>
        <translation>Statt des Treibers wurde die Stub-Bibliothek von CUDA geladen.</translation>
    </message>
    <message>
        <source>The program was started without the terminal&apos;s LD_LIBRARY_PATH.</source>
        <translation>Das Programm wurde ohne den LD_LIBRARY_PATH des Terminals gestartet.</translation>
    </message>
    <message>
        <source>/usr/local/cuda or an alternatives link leads nowhere.</source>
        <translation>/usr/local/cuda oder ein Alternativen-Link führt ins Leere.</translation>
    </message>
    <message>
        <source>The script expects lib64, and the toolkit has only lib.</source>
        <translation>Das Skript erwartet lib64, das Toolkit hat aber nur lib.</translation>
    </message>
    <message>
        <source>The script expects cuDNN&apos;s headers and libraries under one root.</source>
        <translation>Das Skript erwartet Header und Bibliotheken von cuDNN unter einer Wurzel.</translation>
    </message>
    <message>
        <source>The program was built for a newer cuDNN than it gets.</source>
        <translation>Das Programm wurde für ein neueres cuDNN gebaut, als es erhält.</translation>
    </message>
    <message>
        <source>The framework&apos;s cuDNN wheel is missing or misplaced.</source>
        <translation>Das cuDNN-Wheel des Frameworks fehlt oder liegt am falschen Ort.</translation>
    </message>
    <message>
        <source>The cuDNN wheel picks up a part from the system&apos;s copy.</source>
        <translation>Das cuDNN-Wheel lädt einen Teil aus der Kopie des Systems.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this CUDA.</source>
        <translation>Der NVIDIA-Treiber ist für dieses CUDA zu alt.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory was full. That is no fault of cuDNN&apos;s.</source>
        <translation>Der Speicher der GPU war voll. Das liegt nicht an cuDNN.</translation>
    </message>
    <message>
        <source>See with nvidia-smi what holds it, or use a smaller batch. TensorFlow and JAX take it all at the start, unless you set TF_FORCE_GPU_ALLOW_GROWTH=true or XLA_PYTHON_CLIENT_PREALLOCATE=false.</source>
        <translation>Sehen Sie mit nvidia-smi nach, was ihn belegt, oder nehmen Sie einen kleineren Batch. TensorFlow und JAX belegen ihn beim Start ganz, außer mit TF_FORCE_GPU_ALLOW_GROWTH=true oder XLA_PYTHON_CLIENT_PREALLOCATE=false.</translation>
    </message>
    <message>
        <source>This message is harmless, and the program goes on.</source>
        <translation>Diese Meldung ist harmlos, und das Programm läuft weiter.</translation>
    </message>
    <message>
        <source>If something did fail, its cause is in another line.</source>
        <translation>Falls doch etwas fehlschlug, steht die Ursache in einer anderen Zeile.</translation>
    </message>
    <message>
        <source>cuDNN was given a tensor that is not contiguous, or too large. The installation is not at fault.</source>
        <translation>cuDNN erhielt einen nicht zusammenhängenden oder zu großen Tensor. An der Installation liegt es nicht.</translation>
    </message>
    <message>
        <source>Call .contiguous() on the input, or use a smaller batch.</source>
        <translation>Rufen Sie .contiguous() auf der Eingabe auf, oder nehmen Sie einen kleineren Batch.</translation>
    </message>
    <message>
        <source>This source code was written for another major of cuDNN. The installation is not at fault.</source>
        <translation>Dieser Quelltext wurde für eine andere Hauptversion von cuDNN geschrieben. An der Installation liegt es nicht.</translation>
    </message>
    <message>
        <source>Update the source, or build it against a personal install of the cuDNN that it names.</source>
        <translation>Aktualisieren Sie den Quelltext, oder bauen Sie ihn gegen eine persönliche Installation der cuDNN-Version, die er nennt.</translation>
    </message>
    <message>
        <source>A custom TensorFlow op is not linked against TensorFlow. cuDNN is not involved.</source>
        <translation>Eine eigene TensorFlow-Operation ist nicht gegen TensorFlow gelinkt. cuDNN ist nicht beteiligt.</translation>
    </message>
    <message>
        <source>Add these flags to the link: %1. On macOS, give &quot;-undefined dynamic_lookup&quot; to the C++ compiler, or to nvcc as %2.</source>
        <translation>Ergänzen Sie beim Linken diese Optionen: %1. Unter macOS geben Sie „-undefined dynamic_lookup“ dem C++-Compiler, oder nvcc als %2.</translation>
    </message>
    <message>
        <source>The driver was updated, and its old kernel module is still loaded. cuDNN is not at fault.</source>
        <translation>Der Treiber wurde aktualisiert, und sein altes Kernelmodul ist noch geladen. An cuDNN liegt es nicht.</translation>
    </message>
    <message>
        <source>Restart the machine.</source>
        <translation>Starten Sie den Rechner neu.</translation>
    </message>
    <message>
        <source>The program needs cuDNN %1, and this machine has %2.</source>
        <translation>Das Programm braucht cuDNN %1, und dieser Rechner hat %2.</translation>
    </message>
    <message>
        <source>The program gets %1 from %2, and was built for a newer one.</source>
        <translation>Das Programm erhält %1 aus %2 und wurde für ein neueres gebaut.</translation>
    </message>
    <message>
        <source>Confirmed on this machine</source>
        <translation>Auf diesem Rechner bestätigt</translation>
    </message>
    <message>
        <source>Possible, but not found on this machine</source>
        <translation>Möglich, aber auf diesem Rechner nicht gefunden</translation>
    </message>
    <message>
        <source>Not a fault of cuDNN&apos;s</source>
        <translation>Kein Fehler von cuDNN</translation>
    </message>
    <message>
        <source>There are several CUDA toolkits, and none is selected: %1.</source>
        <translation>Es gibt mehrere CUDA-Toolkits, und keines ist ausgewählt: %1.</translation>
    </message>
    <message>
        <source>%1 is not a CUDA toolkit.</source>
        <translation>%1 ist kein CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>Name the folder that holds bin, include and lib64, such as /usr/local/cuda.</source>
        <translation>Nennen Sie den Ordner mit bin, include und lib64, etwa /usr/local/cuda.</translation>
    </message>
    <message>
        <source>ld.so.conf cannot name %1, because of a #, =, : or control character in it.</source>
        <translation>ld.so.conf kann %1 nicht nennen, weil es #, =, : oder ein Steuerzeichen enthält.</translation>
    </message>
    <message>
        <source>Use a folder with a plainer name.</source>
        <translation>Verwenden Sie einen Ordner mit einfacherem Namen.</translation>
    </message>
    <message>
        <source>/etc/ld.so.conf does not read /etc/ld.so.conf.d, so an entry there would do nothing.</source>
        <translation>/etc/ld.so.conf liest /etc/ld.so.conf.d nicht, ein Eintrag dort bliebe also wirkungslos.</translation>
    </message>
    <message>
        <source>Add this line to it: %1</source>
        <translation>Fügen Sie dort diese Zeile hinzu: %1</translation>
    </message>
    <message>
        <source>New terminals will find cuDNN. Those that are open now will not.</source>
        <translation>Neue Terminals werden cuDNN finden, die jetzt geöffneten nicht.</translation>
    </message>
    <message>
        <source>Programs of this conda environment will find cuDNN. Its lib folder stays off the search path, where it would upset other programs.</source>
        <translation>Programme dieser conda-Umgebung werden cuDNN finden. Ihr lib-Ordner bleibt außerhalb des Suchpfads, wo er andere Programme stören würde.</translation>
    </message>
    <message>
        <source>%1 is built for CUDA 8 or earlier, but the toolkit is %2.</source>
        <translation>%1 ist für CUDA 8 oder älter gebaut, das Toolkit ist aber %2.</translation>
    </message>
    <message>
        <source>This %1 is built for CUDA %2, but the toolkit is %3.</source>
        <translation>Dieses %1 ist für CUDA %2 gebaut, das Toolkit ist aber %3.</translation>
    </message>
    <message>
        <source>%1 does not say which CUDA it is built for, so that was not checked.</source>
        <translation>%1 gibt nicht an, für welches CUDA es gebaut ist; das wurde daher nicht geprüft.</translation>
    </message>
    <message>
        <source>The libraries of %1 stay, for the programs that need them.</source>
        <translation>Die Bibliotheken von %1 bleiben für die Programme, die sie brauchen.</translation>
    </message>
    <message>
        <source>Your LD_LIBRARY_PATH leads to the cuDNN in %1, which your terminals will still get first.</source>
        <translation>Ihr LD_LIBRARY_PATH führt zum cuDNN in %1, das Ihre Terminals weiter zuerst erhalten.</translation>
    </message>
    <message>
        <source>Build with %1.</source>
        <translation>Bauen Sie mit %1.</translation>
    </message>
    <message>
        <source>%1 is the choice of the alternatives group libcudnn.</source>
        <translation>%1 ist die Wahl der Alternativen-Gruppe libcudnn.</translation>
    </message>
    <message>
        <source>That line is not one that can be edited here. Change %1 to %2 in it by hand.</source>
        <translation>Diese Zeile lässt sich hier nicht bearbeiten. Ändern Sie darin %1 von Hand in %2.</translation>
    </message>
    <message>
        <source>%1 belongs to the %2 package %3, and only %2 should replace it.</source>
        <extracomment>%1 is a file, %2 a package manager, and %3 a package.</extracomment>
        <translation>%1 gehört zum %2-Paket %3, und nur %2 sollte es ersetzen.</translation>
    </message>
    <message>
        <source>This package has no headers. Programs can run with it, but cannot be compiled against it.</source>
        <translation>Dieses Paket hat keine Header. Programme laufen damit, lassen sich aber nicht dagegen kompilieren.</translation>
    </message>
    <message>
        <source>Write %1, which loads these files when a framework is imported</source>
        <translation>%1 schreiben, das beim Import eines Frameworks diese Dateien lädt</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 anlegen</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message numerus="yes">
        <source>Put %n file(s) (%1) in %2</source>
        <extracomment>%1 is their size, and %2 a folder.</extracomment>
        <translation>
            <numerusform>%n Datei (%1) in %2 ablegen</numerusform>
            <numerusform>%n Dateien (%1) in %2 ablegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n link(s) in %1</source>
        <translation>
            <numerusform>%n Link in %1 anlegen</numerusform>
            <numerusform>%n Links in %1 anlegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n old file(s) from %1 into the backup</source>
        <translation>
            <numerusform>%n alte Datei aus %1 in die Sicherung verschieben</numerusform>
            <numerusform>%n alte Dateien aus %1 in die Sicherung verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is outside what cuDNN Setup changes as root. Change it by hand.</source>
        <translation>%1 gehört nicht zu dem, was cuDNN Setup als root ändert. Ändern Sie es von Hand.</translation>
    </message>
    <message>
        <source>The archive is %1, so it replaces cuDNN %2.</source>
        <translation>Das Archiv ist %1 und ersetzt daher cuDNN %2.</translation>
    </message>
    <message>
        <source>You cannot write to %1.</source>
        <translation>Sie dürfen nicht in %1 schreiben.</translation>
    </message>
    <message>
        <source>This is %1 for CUDA %2, but %3 needs %4.</source>
        <translation>Dies ist %1 für CUDA %2, aber %3 braucht %4.</translation>
    </message>
    <message>
        <source>Leave the file out, and the right release is downloaded.</source>
        <translation>Lassen Sie die Datei weg, dann wird die richtige Version heruntergeladen.</translation>
    </message>
    <message>
        <source>This would break something that works now: %1</source>
        <translation>Das würde etwas beschädigen, das jetzt funktioniert: %1</translation>
    </message>
    <message>
        <source>%1 is a real folder, not a link, so it cannot be switched.</source>
        <translation>%1 ist ein echter Ordner und kein Link, lässt sich also nicht umstellen.</translation>
    </message>
    <message>
        <source>Rename it after its version, such as cuda-12.4, and try again.</source>
        <translation>Benennen Sie ihn nach seiner Version um, etwa in cuda-12.4, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is managed by conda or by the distribution, and is not selected this way.</source>
        <translation>%1 wird von conda oder der Distribution verwaltet und nicht auf diese Weise ausgewählt.</translation>
    </message>
    <message>
        <source>This holds for your new terminals only.</source>
        <translation>Das gilt nur für Ihre neuen Terminals.</translation>
    </message>
    <message>
        <source>Your CUDA_HOME names %1, and builds that read it will go on using that.</source>
        <translation>Ihr CUDA_HOME nennt %1, und Builds, die es lesen, verwenden dieses weiter.</translation>
    </message>
    <message>
        <source>%1 has no cuDNN of its own. Repair can add one afterwards.</source>
        <translation>%1 hat kein eigenes cuDNN. Die Reparatur kann danach eines hinzufügen.</translation>
    </message>
    <message>
        <source>This changes what is built from now on. A program that is built already keeps its own major.</source>
        <translation>Das ändert, was künftig gebaut wird. Ein schon gebautes Programm behält seine Hauptversion.</translation>
    </message>
    <message>
        <source>There is no whole cuDNN with headers to make a prefix from.</source>
        <translation>Es gibt kein vollständiges cuDNN mit Headern für ein Präfix.</translation>
    </message>
    <message>
        <source>loading %1</source>
        <translation>Laden von %1</translation>
    </message>
    <message>
        <source>running %1</source>
        <translation>Rechnen von %1</translation>
    </message>
    <message>
        <source>describing the convolutions to cuDNN</source>
        <translation>Beschreiben der Faltungen für cuDNN</translation>
    </message>
    <message>
        <source>starting the driver</source>
        <translation>Starten des Treibers</translation>
    </message>
    <message>
        <source>starting cuDNN on the GPU</source>
        <translation>Starten von cuDNN auf der GPU</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>It failed while %1: %2</source>
        <translation>Fehlgeschlagen beim %1: %2</translation>
    </message>
    <message>
        <source>It crashed while %1: %2</source>
        <translation>Abgestürzt beim %1: %2</translation>
    </message>
    <message>
        <source>It stopped answering while %1.</source>
        <translation>Keine Antwort mehr beim %1.</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>Der Test wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The test program could not start: %1</source>
        <translation>Das Testprogramm konnte nicht starten: %1</translation>
    </message>
    <message>
        <source>The NVIDIA driver did not start (%1).</source>
        <translation>Der NVIDIA-Treiber ist nicht gestartet (%1).</translation>
    </message>
    <message>
        <source>The driver does not see that GPU (%1).</source>
        <translation>Der Treiber sieht diese GPU nicht (%1).</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full.</source>
        <translation>Der Speicher der GPU ist voll.</translation>
    </message>
    <message>
        <source>Another program has the GPU to itself.</source>
        <translation>Ein anderes Programm belegt die GPU exklusiv.</translation>
    </message>
    <message>
        <source>The GPU test needs cuDNN 7 or later.</source>
        <translation>Der GPU-Test braucht cuDNN 7 oder neuer.</translation>
    </message>
    <message>
        <source>%1 is not a Python interpreter or environment.</source>
        <translation>%1 ist weder ein Python-Interpreter noch eine Umgebung.</translation>
    </message>
    <message>
        <source>Name the environment&apos;s folder, or its bin/python.</source>
        <translation>Nennen Sie den Ordner der Umgebung oder ihr bin/python.</translation>
    </message>
    <message>
        <source>%1 is not a compiled program for this machine.</source>
        <translation>%1 ist kein kompiliertes Programm für diesen Rechner.</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>Import von %1</translation>
    </message>
    <message>
        <source>cuDNN %1 or later</source>
        <translation>cuDNN %1 oder neuer</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>Laden Sie es erneut herunter.</translation>
    </message>
    <message>
        <source>%1 is cut short: the download is incomplete.</source>
        <translation>%1 ist abgeschnitten: Der Download ist unvollständig.</translation>
    </message>
    <message>
        <source>%1 needs far more memory to unpack than any cuDNN archive.</source>
        <translation>%1 braucht zum Entpacken weit mehr Speicher als jedes cuDNN-Archiv.</translation>
    </message>
    <message>
        <source>%1 cannot be read from its disk.</source>
        <translation>%1 lässt sich nicht vom Datenträger lesen.</translation>
    </message>
    <message>
        <source>%1 is corrupt: its data is damaged.</source>
        <translation>%1 ist defekt: Seine Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>%1 is a web page (HTML), not an archive; probably a login or error page was saved.</source>
        <translation>%1 ist eine Webseite (HTML) und kein Archiv; vermutlich wurde eine Anmelde- oder Fehlerseite gespeichert.</translation>
    </message>
    <message>
        <source>Download the archive in a browser after logging in, or let cuDNN Setup download it.</source>
        <translation>Laden Sie das Archiv nach der Anmeldung im Browser herunter, oder lassen Sie cuDNN Setup das tun.</translation>
    </message>
    <message>
        <source>%1 is a Windows program.</source>
        <translation>%1 ist ein Windows-Programm.</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for Linux.</source>
        <translation>Laden Sie das cuDNN-Archiv für Linux herunter.</translation>
    </message>
    <message>
        <source>%1 is not an archive or a package.</source>
        <translation>%1 ist weder ein Archiv noch ein Paket.</translation>
    </message>
    <message>
        <source>Choose the .tar.xz or .tgz file from NVIDIA, or the folder that it was unpacked into.</source>
        <translation>Wählen Sie die .tar.xz- oder .tgz-Datei von NVIDIA oder den Ordner, in den sie entpackt wurde.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>This system&apos;s libarchive lacks a decoder that cuDNN&apos;s packages need.</source>
        <translation>Dem libarchive dieses Systems fehlt ein Decoder, den die Pakete von cuDNN brauchen.</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Entpacken</translation>
    </message>
    <message>
        <source>%1 holds far more than any cuDNN release.</source>
        <translation>%1 enthält weit mehr als jede cuDNN-Version.</translation>
    </message>
    <message>
        <source>Choose NVIDIA&apos;s own archive.</source>
        <translation>Wählen Sie das Originalarchiv von NVIDIA.</translation>
    </message>
    <message>
        <source>%1 is unsafe: its entry %2 leads outside the archive.</source>
        <translation>%1 ist unsicher: Sein Eintrag %2 führt aus dem Archiv hinaus.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s archives never do that. Download a fresh copy from NVIDIA.</source>
        <translation>Archive von NVIDIA tun das nie. Laden Sie es neu von NVIDIA herunter.</translation>
    </message>
    <message>
        <source>%1 gave a web page (HTML) in place of the archive; probably a login is needed.</source>
        <translation>%1 lieferte eine Webseite (HTML) statt des Archivs; vermutlich ist eine Anmeldung nötig.</translation>
    </message>
    <message>
        <source>Download it in a browser, and install that file.</source>
        <translation>Laden Sie es im Browser herunter und installieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>The download of %1 has the SHA-256 %2, not the published %3.</source>
        <translation>Der Download von %1 hat den SHA-256-Wert %2 statt des veröffentlichten %3.</translation>
    </message>
    <message>
        <source>It was deleted, and nothing was installed. Try again later, or from another mirror.</source>
        <translation>Er wurde gelöscht, und nichts wurde installiert. Versuchen Sie es später oder mit einem anderen Spiegelserver.</translation>
    </message>
    <message>
        <source>Clear the download cache, or move it to another disk.</source>
        <translation>Leeren Sie den Download-Cache, oder verschieben Sie ihn auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>The mirror&apos;s %1 is not the file that NVIDIA published: its SHA-256 differs from the built-in one.</source>
        <translation>%1 auf dem Spiegelserver ist nicht die von NVIDIA veröffentlichte Datei: Ihr SHA-256-Wert weicht vom eingebauten ab.</translation>
    </message>
    <message>
        <source>It is not a cuDNN manifest that lists a Linux build.</source>
        <translation>Es ist kein cuDNN-Manifest mit einer Linux-Variante.</translation>
    </message>
    <message>
        <source>Looking for releases</source>
        <translation>Suche nach Versionen</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s server could not be reached, so this is the built-in list.</source>
        <translation>Der Server von NVIDIA war nicht erreichbar, daher ist dies die eingebaute Liste.</translation>
    </message>
    <message>
        <source>%1 was left out.</source>
        <translation>%1 wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The mirror %1 lists no cuDNN release.</source>
        <translation>Der Spiegelserver %1 nennt keine cuDNN-Version.</translation>
    </message>
    <message>
        <source>It must have an index page that names its redistrib_*.json files, and need no login.</source>
        <translation>Er braucht eine Indexseite, die seine redistrib_*.json-Dateien nennt, und darf keine Anmeldung verlangen.</translation>
    </message>
    <message>
        <source>cuDNN %1 for CUDA %2</source>
        <translation>cuDNN %1 für CUDA %2</translation>
    </message>
    <message>
        <source>It is built for CUDA %1, and the toolkit is %2.</source>
        <translation>Es ist für CUDA %1 gebaut, und das Toolkit ist %2.</translation>
    </message>
    <message>
        <source>It is the newest for %1; no GPU was found to check it against.</source>
        <translation>Es ist das neueste für %1; für einen Abgleich wurde keine GPU gefunden.</translation>
    </message>
    <message>
        <source>It is the newest for %1, and supports your driver and GPU.</source>
        <translation>Es ist das neueste für %1 und unterstützt Ihren Treiber und Ihre GPU.</translation>
    </message>
    <message>
        <source>It fits, but is older.</source>
        <translation>Es passt, ist aber älter.</translation>
    </message>
    <message>
        <source>No cuDNN is known for %1 on this processor.</source>
        <translation>Für %1 ist auf diesem Prozessor kein cuDNN bekannt.</translation>
    </message>
    <message>
        <source>%1 holds too many files to be a cuDNN release.</source>
        <translation>%1 enthält zu viele Dateien für eine cuDNN-Version.</translation>
    </message>
    <message>
        <source>Name the folder that the archive was unpacked into.</source>
        <translation>Nennen Sie den Ordner, in den das Archiv entpackt wurde.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lesen von %1</translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <translation>der Server antwortete mit %1</translation>
    </message>
    <message>
        <source>%1 could not be fetched: %2.</source>
        <translation>%1 konnte nicht abgerufen werden: %2.</translation>
    </message>
    <message>
        <source>Check the network and the proxy.</source>
        <translation>Prüfen Sie Netzwerk und Proxy.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http:// or https:// address.</source>
        <translation>„%1“ ist keine http://- oder https://-Adresse.</translation>
    </message>
    <message>
        <source>%1 is far larger than a list of releases.</source>
        <translation>%1 ist weit größer als eine Versionsliste.</translation>
    </message>
    <message>
        <source>Another cuDNN Setup is downloading the same file.</source>
        <translation>Ein anderes cuDNN Setup lädt gerade dieselbe Datei herunter.</translation>
    </message>
    <message>
        <source>%1 is larger than the release that was asked for.</source>
        <translation>%1 ist größer als die angeforderte Version.</translation>
    </message>
    <message>
        <source>The file on the server has changed. Try again later.</source>
        <translation>Die Datei auf dem Server hat sich geändert. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Download the cuDNN archive for Linux on %1.</source>
        <translation>Laden Sie das cuDNN-Archiv für Linux auf %1 herunter.</translation>
    </message>
    <message>
        <source>%1 is cuDNN for Windows.</source>
        <translation>%1 ist cuDNN für Windows.</translation>
    </message>
    <message>
        <source>That holds under WSL too.</source>
        <translation>Das gilt auch unter WSL.</translation>
    </message>
    <message>
        <source>%1 is cuDNN for macOS.</source>
        <translation>%1 ist cuDNN für macOS.</translation>
    </message>
    <message>
        <source>%1 has cuDNN only for another CUDA than CUDA %2.</source>
        <translation>%1 enthält cuDNN nur für ein anderes CUDA als CUDA %2.</translation>
    </message>
    <message>
        <source>Download the build for your CUDA.</source>
        <translation>Laden Sie die Variante für Ihr CUDA herunter.</translation>
    </message>
    <message>
        <source>%1 holds cuDNN&apos;s headers, but no cuDNN library.</source>
        <translation>%1 enthält die Header von cuDNN, aber keine cuDNN-Bibliothek.</translation>
    </message>
    <message>
        <source>Give it together with the run-time package of the same release.</source>
        <translation>Geben Sie es zusammen mit dem Laufzeitpaket derselben Version an.</translation>
    </message>
    <message>
        <source>%1 holds the cuDNN samples, not cuDNN itself.</source>
        <translation>%1 enthält die cuDNN-Beispiele, nicht cuDNN selbst.</translation>
    </message>
    <message>
        <source>%1 holds no cuDNN.</source>
        <translation>%1 enthält kein cuDNN.</translation>
    </message>
    <message>
        <source>%1 mixes more than one cuDNN release (see %2).</source>
        <translation>%1 vermischt mehrere cuDNN-Versionen (siehe %2).</translation>
    </message>
    <message>
        <source>Choose one archive, or the folder of one release.</source>
        <translation>Wählen Sie ein Archiv oder den Ordner einer einzigen Version.</translation>
    </message>
    <message>
        <source>%1 is built for %2 processors, and this machine is %3. The linker would say &quot;skipping incompatible libcudnn.so&quot;.</source>
        <translation>%1 ist für %2-Prozessoren gebaut, und dieser Rechner ist %3. Der Linker würde „skipping incompatible libcudnn.so“ melden.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2 is cut short.</source>
        <translation>%1 ist beschädigt: %2 ist abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2 is not a cuDNN library.</source>
        <translation>%1 ist beschädigt: %2 ist keine cuDNN-Bibliothek.</translation>
    </message>
    <message>
        <source>%1 is older than cuDNN 5, which is the oldest that can be installed.</source>
        <translation>%1 ist älter als cuDNN 5, die älteste installierbare Version.</translation>
    </message>
    <message>
        <source>%1 is cudnn-jit, a reduced build that most frameworks cannot use.</source>
        <translation>%1 ist cudnn-jit, eine reduzierte Variante, mit der die meisten Frameworks nicht arbeiten.</translation>
    </message>
    <message>
        <source>%1 is incomplete: it lacks %2.</source>
        <translation>%1 ist unvollständig: Es fehlt %2.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 does not say which cuDNN release it is.</source>
        <translation>%1 gibt nicht an, welche cuDNN-Version es ist.</translation>
    </message>
    <message>
        <source>Give its headers too, or use NVIDIA&apos;s archive.</source>
        <translation>Geben Sie auch seine Header an, oder verwenden Sie das Archiv von NVIDIA.</translation>
    </message>
    <message>
        <source>Leave it out for a folder or for several files.</source>
        <translation>Lassen Sie es bei einem Ordner oder mehreren Dateien weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a SHA-256.</source>
        <translation>„%1“ ist kein SHA-256-Wert.</translation>
    </message>
    <message>
        <source>It has 64 hexadecimal digits.</source>
        <translation>Er hat 64 Hexadezimalziffern.</translation>
    </message>
    <message>
        <source>The SHA-256 of %1 is %2, not the expected %3.</source>
        <translation>Der SHA-256-Wert von %1 ist %2 statt des erwarteten %3.</translation>
    </message>
    <message>
        <source>There is not enough disk space in %1 to unpack the archive.</source>
        <translation>In %1 reicht der Speicherplatz nicht, um das Archiv zu entpacken.</translation>
    </message>
    <message>
        <source>Free some space there, or set TMPDIR to another folder to unpack in.</source>
        <translation>Schaffen Sie dort Platz, oder setzen Sie TMPDIR auf einen anderen Ordner zum Entpacken.</translation>
    </message>
    <message>
        <source>It needs driver %1 or later, and this machine has %2.</source>
        <translation>Es braucht Treiber %1 oder neuer, und dieser Rechner hat %2.</translation>
    </message>
    <message>
        <source>The driver supports CUDA only up to %1.</source>
        <translation>Der Treiber unterstützt CUDA nur bis %1.</translation>
    </message>
    <message>
        <source>It no longer supports the %1 (compute capability %2).</source>
        <translation>Es unterstützt die %1 nicht mehr (Compute Capability %2).</translation>
    </message>
    <message>
        <source>The last cuDNN for this GPU is %1.</source>
        <translation>Das letzte cuDNN für diese GPU ist %1.</translation>
    </message>
    <message>
        <source>It is older than the %1 (compute capability %2), and may be slow or fail on it.</source>
        <translation>Es ist älter als die %1 (Compute Capability %2) und kann darauf langsam sein oder versagen.</translation>
    </message>
    <message>
        <source>The first cuDNN made for this GPU is %1.</source>
        <translation>Das erste cuDNN für diese GPU ist %1.</translation>
    </message>
    <message>
        <source>It needs glibc %1, and this machine has %2.</source>
        <translation>Es braucht glibc %1, und dieser Rechner hat %2.</translation>
    </message>
    <message>
        <source>a line break</source>
        <translation>einen Zeilenumbruch</translation>
    </message>
    <message>
        <source>Use a folder with a plainer name. XDG_DATA_HOME moves a personal install.</source>
        <translation>Verwenden Sie einen Ordner mit einfacherem Namen. XDG_DATA_HOME verlegt eine persönliche Installation.</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>Installieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>out of GPU memory</source>
        <translation>GPU-Speicher erschöpft</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>not throttled</source>
        <translation>nicht gedrosselt</translation>
    </message>
    <message>
        <source>at its power limit</source>
        <translation>an der Leistungsgrenze</translation>
    </message>
    <message>
        <source>throttled by heat</source>
        <translation>durch Hitze gedrosselt</translation>
    </message>
    <message>
        <source>throttled by the hardware</source>
        <translation>durch die Hardware gedrosselt</translation>
    </message>
    <message>
        <source>Typical gain over FP32: %1.</source>
        <translation>Typischer Gewinn gegenüber FP32: %1.</translation>
    </message>
    <message>
        <source>Typical speed against %1: %2×.</source>
        <translation>Typische Geschwindigkeit gegenüber %1: %2×.</translation>
    </message>
    <message>
        <source>Check the GPU&apos;s number, and CUDA_VISIBLE_DEVICES.</source>
        <translation>Prüfen Sie die Nummer der GPU und CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>That is no fault of cuDNN&apos;s. nvidia-smi shows what is using it; try again when that has finished, or choose another GPU.</source>
        <translation>Das liegt nicht an cuDNN. nvidia-smi zeigt, was sie belegt; versuchen Sie es danach erneut, oder wählen Sie eine andere GPU.</translation>
    </message>
    <message>
        <source>Check the installation: Repair may know the cause.</source>
        <translation>Prüfen Sie die Installation: Die Reparatur kennt vielleicht die Ursache.</translation>
    </message>
    <message>
        <source>%1 could not be loaded, so what depends on it was not tested.</source>
        <translation>%1 ließ sich nicht laden; was davon abhängt, wurde daher nicht getestet.</translation>
    </message>
    <message>
        <source>Another program was keeping the GPU %1% busy, so speeds are lower than it can reach.</source>
        <translation>Ein anderes Programm lastete die GPU zu %1 % aus, daher sind die Werte niedriger als möglich.</translation>
    </message>
    <message>
        <source>Some layers did not fit in the GPU&apos;s free memory.</source>
        <translation>Einige Schichten passten nicht in den freien Speicher der GPU.</translation>
    </message>
    <message>
        <source>Its results differ from the CPU&apos;s.</source>
        <translation>Die Ergebnisse weichen von denen der CPU ab.</translation>
    </message>
    <message>
        <source>Do not trust training on this setup. Run a deep check of the files; if they are intact, suspect the driver or the card.</source>
        <translation>Trauen Sie keinem Training auf diesem System. Prüfen Sie die Dateien gründlich; sind sie intakt, liegt es wohl am Treiber oder an der Karte.</translation>
    </message>
    <message>
        <source>%1 does not load.</source>
        <translation>%1 lässt sich nicht laden.</translation>
    </message>
    <message>
        <source>%1 works on the %2: its convolutions match the CPU&apos;s.</source>
        <translation>%1 funktioniert auf der %2: Die Faltungen stimmen mit denen der CPU überein.</translation>
    </message>
    <message>
        <source>%1 loads, but fails on the GPU.</source>
        <translation>%1 lässt sich laden, versagt aber auf der GPU.</translation>
    </message>
    <message>
        <source>The files of %1 load. The GPU was not tested.</source>
        <translation>Die Dateien von %1 lassen sich laden. Die GPU wurde nicht getestet.</translation>
    </message>
    <message>
        <source>The files of %1 load. The GPU test did not finish.</source>
        <translation>Die Dateien von %1 lassen sich laden. Der GPU-Test wurde nicht beendet.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Backward data</source>
        <translation>Rückwärts, Daten</translation>
    </message>
    <message>
        <source>Backward filter</source>
        <translation>Rückwärts, Filter</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known size with a whole number.</source>
        <translation>„%1“ ist keine bekannte Größe mit einer ganzen Zahl.</translation>
    </message>
    <message>
        <source>The shape lacks %1.</source>
        <translation>In der Form fehlt %1.</translation>
    </message>
    <message>
        <source>Both c and k must be multiples of groups.</source>
        <translation>c und k müssen Vielfache von groups sein.</translation>
    </message>
    <message>
        <source>A tensor of that shape has more elements than cuDNN can count.</source>
        <translation>Ein Tensor dieser Form hat mehr Elemente, als cuDNN zählen kann.</translation>
    </message>
    <message>
        <source>The filter is larger than the padded image.</source>
        <translation>Der Filter ist größer als das aufgefüllte Bild.</translation>
    </message>
    <message>
        <source>Write it like c=64,h=56,k=128. You may add n, w, r, s, stride, pad, groups and name.</source>
        <translation>Schreiben Sie etwa c=64,h=56,k=128. Möglich sind auch n, w, r, s, stride, pad, groups und name.</translation>
    </message>
    <message>
        <source>The saved run %1 is damaged, and is left out.</source>
        <translation>Der gespeicherte Lauf %1 ist beschädigt und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Name the toolkit&apos;s folder with --cuda.</source>
        <translation>Geben Sie den Ordner des Toolkits mit --cuda an.</translation>
    </message>
    <message>
        <source>Give the file with --archive.</source>
        <translation>Geben Sie die Datei mit --archive an.</translation>
    </message>
    <message>
        <source>Name it with --python or --program.</source>
        <translation>Geben Sie es mit --python oder --program an.</translation>
    </message>
    <message>
        <source>For that, add --user.</source>
        <translation>Fügen Sie dafür --user hinzu.</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>A personal install needs no password.</source>
        <translation>Eine persönliche Installation braucht kein Passwort.</translation>
    </message>
    <message>
        <source>The list of releases shows what fits.</source>
        <translation>Die Liste der Versionen zeigt, was passt.</translation>
    </message>
    <message>
        <source>A personal install goes into your home folder instead.</source>
        <translation>Eine persönliche Installation kommt stattdessen in Ihren persönlichen Ordner.</translation>
    </message>
    <message>
        <source>Run cuDNN Setup as that folder&apos;s owner, close it to other writers, or make a personal install.</source>
        <translation>Starten Sie cuDNN Setup als Eigentümer dieses Ordners, entziehen Sie anderen das Schreibrecht, oder installieren Sie persönlich.</translation>
    </message>
    <message>
        <source>These files belong to the package %1.</source>
        <translation>Diese Dateien gehören zum Paket %1.</translation>
    </message>
    <message>
        <source>On Jetson the driver comes with JetPack.</source>
        <translation>Auf Jetson kommt der Treiber mit JetPack.</translation>
    </message>
    <message>
        <source>If this machine has an NVIDIA GPU, install its driver and restart.</source>
        <translation>Wenn dieser Rechner eine NVIDIA-GPU hat, installieren Sie ihren Treiber und starten Sie neu.</translation>
    </message>
    <message>
        <source>A change of cuDNN Setup&apos;s did not finish.</source>
        <translation>Eine Änderung von cuDNN Setup wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>If a build script needs one, cuDNN Setup can make it.</source>
        <translation>Wenn ein Build-Skript eine braucht, kann cuDNN Setup sie anlegen.</translation>
    </message>
    <message>
        <source>Remove its package, then install the build for CUDA %1.</source>
        <translation>Entfernen Sie sein Paket und installieren Sie dann die Ausgabe für CUDA %1.</translation>
    </message>
    <message>
        <source>If you use that toolkit, install cuDNN for it.</source>
        <translation>Wenn Sie dieses Toolkit verwenden, installieren Sie cuDNN dafür.</translation>
    </message>
    <message>
        <source>That copy serves the machine&apos;s own toolkit. Switch if you mean the other.</source>
        <translation>Diese Kopie dient dem Standard-Toolkit des Rechners. Wechseln Sie, wenn Sie das andere meinen.</translation>
    </message>
    <message>
        <source>Choose one of them.</source>
        <translation>Wählen Sie eines davon.</translation>
    </message>
    <message>
        <source>Changing %1 needs the administrator&apos;s rights.</source>
        <translation>Zum Ändern von %1 sind Administratorrechte nötig.</translation>
    </message>
    <message>
        <source>This machine has no intact copy to take it from.</source>
        <translation>Auf diesem Rechner gibt es keine unversehrte Kopie, aus der es sich nehmen ließe.</translation>
    </message>
    <message>
        <source>It needs the archive of %1 for CUDA %2.</source>
        <translation>Dafür wird das Archiv von %1 für CUDA %2 gebraucht.</translation>
    </message>
    <message>
        <source>A SHA-256 checks one file.</source>
        <translation>Ein SHA-256 prüft eine einzelne Datei.</translation>
    </message>
    <message>
        <source>For a Python script, name its interpreter.</source>
        <translation>Nennen Sie bei einem Python-Skript dessen Interpreter.</translation>
    </message>
    <message>
        <source>Nothing has been changed yet. These steps are made together or not at all, and can be undone.</source>
        <translation>Noch wurde nichts geändert. Diese Schritte erfolgen gemeinsam oder gar nicht und lassen sich zurücknehmen.</translation>
    </message>
    <message>
        <source>Programs will go on getting the cuDNN of %1, the machine&apos;s own toolkit, until you switch.</source>
        <translation>Programme erhalten bis zum Wechsel weiter das cuDNN von %1, dem Toolkit dieses Rechners.</translation>
    </message>
    <message>
        <source>Get the build for CUDA %1, or choose another toolkit.</source>
        <translation>Besorgen Sie den Build für CUDA %1 oder wählen Sie ein anderes Toolkit.</translation>
    </message>
    <message>
        <source>Upgrade that package, or remove it first. A personal install leaves it alone.</source>
        <translation>Aktualisieren oder entfernen Sie zuerst dieses Paket. Eine persönliche Installation lässt es unberührt.</translation>
    </message>
    <message>
        <source>A check shows why.</source>
        <translation>Eine Prüfung zeigt den Grund.</translation>
    </message>
    <message>
        <source>Activate the environment, or name the toolkit each time.</source>
        <translation>Aktivieren Sie die Umgebung oder geben Sie das Toolkit jedes Mal an.</translation>
    </message>
    <message>
        <source>The list of copies shows who owns each.</source>
        <translation>Die Liste der Kopien zeigt, wem jede gehört.</translation>
    </message>
    <message>
        <source>Name the version, or the toolkit.</source>
        <translation>Geben Sie die Version oder das Toolkit an.</translation>
    </message>
    <message>
        <source>Undo its install, or switch to another cuDNN first.</source>
        <translation>Machen Sie seine Installation rückgängig oder wechseln Sie zuerst zu einem anderen cuDNN.</translation>
    </message>
    <message>
        <source>Nothing more is left to undo.</source>
        <translation>Es gibt nichts mehr rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Undo &quot;%1&quot;.</source>
        <extracomment>%1 is a line of the history, such as &quot;Installed cuDNN 9.20.0&quot;.</extracomment>
        <translation>„%1“ rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete %1 of backups, after which &quot;%2&quot; can no longer be undone.</source>
        <extracomment>%1 is a size, and %2 a line of the history.</extracomment>
        <translation>%1 an Sicherungen löschen; danach lässt sich „%2“ nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete %1 of downloads, and nothing that is installed.</source>
        <translation>%1 an Downloads löschen, aber nichts, was installiert ist.</translation>
    </message>
    <message>
        <source>A SHA-256 is for a local file.</source>
        <translation>Ein SHA-256 gilt für eine lokale Datei.</translation>
    </message>
    <message>
        <source>in %1, for everyone who uses it</source>
        <extracomment>Ends a sentence such as &quot;Install cuDNN 9.20.0 ...&quot;. %1 is a toolkit such as &quot;CUDA 13.0&quot;.</extracomment>
        <translation>in %1 für alle, die es nutzen,</translation>
    </message>
    <message>
        <source>for %1 alone</source>
        <extracomment>Ends a sentence such as &quot;Install cuDNN 9.20.0 ...&quot;. %1 is an environment or a program.</extracomment>
        <translation>nur für %1</translation>
    </message>
    <message>
        <source>in your home folder, just for you</source>
        <extracomment>Ends a sentence such as &quot;Install cuDNN 9.20.0 ...&quot;.</extracomment>
        <translation>in Ihrem persönlichen Ordner, nur für Sie,</translation>
    </message>
    <message>
        <source>Install %1 %2.</source>
        <extracomment>%1 is a release, and %2 says where and for whom.</extracomment>
        <translation>%1 %2 installieren.</translation>
    </message>
    <message>
        <source>Replace %1 with %2 (older) %3.</source>
        <extracomment>%1 is a release, %2 a version, and %3 says where and for whom.</extracomment>
        <translation>%1 %3 durch %2 (älter) ersetzen.</translation>
    </message>
    <message>
        <source>Replace %1 with %2 (newer) %3.</source>
        <translation>%1 %3 durch %2 (neuer) ersetzen.</translation>
    </message>
    <message numerus="yes">
        <source>Repair %n problem(s).</source>
        <translation>
            <numerusform>%n Problem beheben.</numerusform>
            <numerusform>%n Probleme beheben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list of copies shows both.</source>
        <translation>Die Liste der Kopien zeigt beide.</translation>
    </message>
    <message>
        <source>Switch to %1.</source>
        <extracomment>%1 is a toolkit or a release, such as &quot;CUDA 13.0&quot;.</extracomment>
        <translation>Zu %1 wechseln.</translation>
    </message>
    <message>
        <source>Uninstall %1 from %2.</source>
        <extracomment>%1 is a release, and %2 a folder.</extracomment>
        <translation>%1 aus %2 deinstallieren.</translation>
    </message>
    <message>
        <source>Download %1.</source>
        <extracomment>%1 is a release such as &quot;cuDNN 9.20.0 for CUDA 13&quot;.</extracomment>
        <translation>%1 herunterladen.</translation>
    </message>
    <message>
        <source>%1 now belongs to the package %2, and going back would change it.</source>
        <extracomment>%1 is a file, and %2 a package&apos;s name.</extracomment>
        <translation>%1 gehört jetzt zum Paket %2, und das Zurücknehmen würde es ändern.</translation>
    </message>
    <message>
        <source>Remove that package first, or leave this change as it is.</source>
        <translation>Entfernen Sie zuerst dieses Paket oder belassen Sie diese Änderung.</translation>
    </message>
    <message>
        <source>%1 is not cuDNN Setup&apos;s to change, so programs that are not started from your terminal still get the cuDNN in %2.</source>
        <translation>cuDNN Setup darf %1 nicht ändern. Programme, die nicht aus Ihrem Terminal starten, erhalten daher weiter das cuDNN in %2.</translation>
    </message>
    <message>
        <source>%1 belongs to the %2 package %3, and only %2 should change it.</source>
        <extracomment>%1 is a file, %2 a package manager, and %3 a package.</extracomment>
        <translation>%1 gehört zum %2-Paket %3, und nur %2 sollte es ändern.</translation>
    </message>
    <message>
        <source>Upgrade that package, or remove it.</source>
        <translation>Aktualisieren oder entfernen Sie dieses Paket.</translation>
    </message>
    <message>
        <source>Unless your terminal sets LD_LIBRARY_PATH: %1</source>
        <extracomment>%1 is the description of a fault.</extracomment>
        <translation>Sofern Ihr Terminal LD_LIBRARY_PATH nicht setzt: %1</translation>
    </message>
    <message>
        <source>Only a login gets it, from %1.</source>
        <translation>Nur eine Anmeldung erhält es, aus %1.</translation>
    </message>
    <message>
        <source>Only %1 puts cuDNN on LD_LIBRARY_PATH, and a login, as over ssh, does not get it.</source>
        <translation>Nur %1 setzt cuDNN in LD_LIBRARY_PATH, und eine Anmeldung, etwa über ssh, erhält es nicht.</translation>
    </message>
    <message>
        <source>A new terminal&apos;s %1 lacks %2, so the compiler does not find your cuDNN.</source>
        <extracomment>%1 is LIBRARY_PATH or CPATH, and %2 a folder.</extracomment>
        <translation>In %1 eines neuen Terminals fehlt %2, daher findet der Compiler Ihr cuDNN nicht.</translation>
    </message>
    <message>
        <source>A new terminal&apos;s %1 has %2, which does not exist, in place of %3.</source>
        <translation>%1 eines neuen Terminals enthält statt %3 den Ordner %2, den es nicht gibt.</translation>
    </message>
    <message>
        <source>LIBRARY_PATH has programs linked against %1 in %2, and not against %3.</source>
        <extracomment>%1 and %3 are releases such as &quot;cuDNN 9.20.0&quot;, and %2 a folder.</extracomment>
        <translation>Durch LIBRARY_PATH werden Programme gegen %1 in %2 gelinkt, nicht gegen %3.</translation>
    </message>
    <message>
        <source>Have the linker search %1 first.</source>
        <translation>Den Linker zuerst in %1 suchen lassen.</translation>
    </message>
    <message>
        <source>%1 did not finish starting, so a login was not judged.</source>
        <translation>%1 wurde mit dem Start nicht fertig, daher wurde die Anmeldung nicht beurteilt.</translation>
    </message>
    <message>
        <source>%1 is installed, but whether a terminal finds it could not be checked.</source>
        <translation>%1 ist installiert, aber ob ein Terminal es findet, ließ sich nicht prüfen.</translation>
    </message>
    <message>
        <source>%1 is read-only, so it is left as it is. Correct it with the tool that manages it.</source>
        <translation>%1 ist schreibgeschützt und bleibt, wie es ist. Korrigieren Sie die Datei mit dem Werkzeug, das sie verwaltet.</translation>
    </message>
    <message>
        <source>%1 is read-only. Add this line at its end, with the tool that manages it.</source>
        <translation>%1 ist schreibgeschützt. Fügen Sie mit dem Werkzeug, das die Datei verwaltet, am Ende diese Zeile an.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Make it writable, or correct it with the tool that manages it.</source>
        <translation>Machen Sie die Datei beschreibbar oder korrigieren Sie sie mit dem Werkzeug, das sie verwaltet.</translation>
    </message>
    <message>
        <source>Your shell could no longer read %1 after this edit, so nothing was changed.</source>
        <translation>Ihre Shell könnte %1 nach dieser Änderung nicht mehr lesen, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Correct the lines that the plan shows by hand.</source>
        <translation>Korrigieren Sie die im Plan gezeigten Zeilen von Hand.</translation>
    </message>
    <message>
        <source>not judged</source>
        <extracomment>Said of an environment while the terminal&apos;s settings are unknown.</extracomment>
        <translation>nicht beurteilt</translation>
    </message>
    <message>
        <source>Standard output could not be written: %1.</source>
        <translation>Die Standardausgabe ließ sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Log what is read and done to standard error</source>
        <translation>Auf der Standardfehlerausgabe protokollieren, was gelesen und getan wird</translation>
    </message>
    <message>
        <source>There is too little memory, or no further process or thread may be started.</source>
        <translation>Der Speicher reicht nicht, oder es darf kein weiterer Prozess oder Thread gestartet werden.</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limits that &quot;ulimit -a&quot; shows, and try again.</source>
        <translation>Schließen Sie andere Programme oder erhöhen Sie die Grenzen, die „ulimit -a“ zeigt, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>cuDNN Setup met an error of its own (%1).</source>
        <translation>In cuDNN Setup ist ein interner Fehler aufgetreten (%1).</translation>
    </message>
    <message>
        <source>Check the machine again, and report this as a bug.</source>
        <translation>Prüfen Sie den Rechner erneut und melden Sie dies als Fehler.</translation>
    </message>
    <message>
        <source>In a password, write / as %2F, # as %23 and ? as %3F.</source>
        <translation>Schreiben Sie in einem Passwort / als %2F, # als %23 und ? als %3F.</translation>
    </message>
    <message>
        <source>The files are in place. Verifying them was cancelled.</source>
        <translation>Die Dateien sind installiert. Ihre Überprüfung wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>%n running job(s) may fail after this change, since cuDNN opens its parts on first use. Waiting is safer.</source>
        <translation>
            <numerusform>%n laufender Job kann nach dieser Änderung fehlschlagen, da cuDNN seine Teile erst bei Bedarf öffnet. Warten ist sicherer.</numerusform>
            <numerusform>%n laufende Jobs können nach dieser Änderung fehlschlagen, da cuDNN seine Teile erst bei Bedarf öffnet. Warten ist sicherer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other users&apos; jobs that use this cuDNN may fail, and cannot be seen from your account.</source>
        <translation>Jobs anderer Benutzer, die dieses cuDNN nutzen, können fehlschlagen und sind von Ihrem Konto aus nicht sichtbar.</translation>
    </message>
    <message>
        <source>The files are in place. Terminals will find them once you have added the line above.</source>
        <translation>Die Dateien sind installiert. Terminals finden sie, sobald Sie die obige Zeile hinzugefügt haben.</translation>
    </message>
    <message>
        <source>%1 sees no GPU.</source>
        <translation>%1 sieht keine GPU.</translation>
    </message>
    <message>
        <source>%1 sees: %2.</source>
        <translation>%1 sieht: %2.</translation>
    </message>
    <message>
        <source>A convolution in %1 matches the CPU&apos;s.</source>
        <translation>Eine Faltung in %1 stimmt mit der CPU überein.</translation>
    </message>
    <message>
        <source>Act for the whole machine, and not for the project at hand</source>
        <translation>Für den ganzen Rechner handeln, nicht für das aktuelle Projekt</translation>
    </message>
    <message>
        <source>With &quot;-- COMMAND&quot;, the seconds after which it is ended</source>
        <translation>Mit „-- BEFEHL“: die Sekunden, nach denen er beendet wird</translation>
    </message>
    <message>
        <source>Say whether your program will use the GPU, and if not, why</source>
        <translation>Sagen, ob Ihr Programm die GPU nutzen wird, und wenn nicht, warum</translation>
    </message>
    <message>
        <source>With &quot;-- COMMAND&quot;, run it a second time to confirm the cure</source>
        <translation>Mit „-- BEFEHL“: ihn zur Bestätigung der Reparatur ein zweites Mal ausführen</translation>
    </message>
    <message>
        <source>Replace a framework whose build cannot use this GPU</source>
        <translation>Ein Framework ersetzen, dessen Build diese GPU nicht nutzen kann</translation>
    </message>
    <message>
        <source>Write it after two dashes: cudnn-setup check -- python train.py</source>
        <translation>Schreiben Sie ihn hinter zwei Striche: cudnn-setup check -- python train.py</translation>
    </message>
    <message>
        <source>--timeout is for a command, and none was given.</source>
        <translation>--timeout gilt für einen Befehl, und es wurde keiner angegeben.</translation>
    </message>
    <message>
        <source>A command shows by itself what it uses.</source>
        <translation>Ein Befehl zeigt von selbst, was er verwendet.</translation>
    </message>
    <message>
        <source>Name either a command or a place.</source>
        <translation>Nennen Sie entweder einen Befehl oder einen Ort.</translation>
    </message>
    <message>
        <source>Running it once. Ctrl-C ends it, and judges what it has loaded so far.</source>
        <translation>Er wird einmal ausgeführt. Strg-C beendet ihn und beurteilt, was er bis dahin geladen hat.</translation>
    </message>
    <message>
        <source>Run the command again, to confirm the cure?</source>
        <translation>Den Befehl zur Bestätigung der Reparatur erneut ausführen?</translation>
    </message>
    <message>
        <source>The command was not run again, so it may yet ask for more.</source>
        <translation>Der Befehl wurde nicht erneut ausgeführt und kann daher noch mehr verlangen.</translation>
    </message>
    <message>
        <source>Add --accept-license to let Repair download it.</source>
        <translation>Mit --accept-license darf die Reparatur es herunterladen.</translation>
    </message>
    <message>
        <source>It said: &quot;%1&quot;.</source>
        <extracomment>%1 is what a package manager printed.</extracomment>
        <translation>Seine Meldung: „%1“.</translation>
    </message>
    <message>
        <source>The disk filled up while packages were installed in %1.</source>
        <translation>Der Datenträger lief voll, während Pakete in %1 installiert wurden.</translation>
    </message>
    <message>
        <source>Free some space and try again.</source>
        <translation>Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The package index could not be reached.</source>
        <translation>Der Paketindex war nicht erreichbar.</translation>
    </message>
    <message>
        <source>Check the network, the proxy and the index in the package manager&apos;s settings.</source>
        <translation>Prüfen Sie das Netzwerk, den Proxy und den Index in den Einstellungen der Paketverwaltung.</translation>
    </message>
    <message>
        <source>The package index has no ready-built package that fits.</source>
        <translation>Der Paketindex hat kein passendes fertig gebautes Paket.</translation>
    </message>
    <message>
        <source>Check that the configured index or channel carries NVIDIA&apos;s packages.</source>
        <translation>Prüfen Sie, ob der eingestellte Index oder Kanal die Pakete von NVIDIA führt.</translation>
    </message>
    <message>
        <source>The packages in %1 ask for versions that cannot all hold.</source>
        <translation>Die Pakete in %1 verlangen Versionen, die sich widersprechen.</translation>
    </message>
    <message>
        <source>Loosen the pin that it names, or give the frameworks an environment each.</source>
        <translation>Lockern Sie die genannte Versionsbindung, oder geben Sie jedem Framework eine eigene Umgebung.</translation>
    </message>
    <message>
        <source>The package manager failed in %1.</source>
        <translation>Die Paketverwaltung ist in %1 gescheitert.</translation>
    </message>
    <message>
        <source>Run its command in a terminal to see all that it says.</source>
        <translation>Führen Sie ihren Befehl in einem Terminal aus, um alle Meldungen zu sehen.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory may have been full, though the log does not say so.</source>
        <translation>Der GPU-Speicher war vielleicht voll, auch wenn das Protokoll es nicht sagt.</translation>
    </message>
    <message>
        <source>A repair of that program adds the folder.</source>
        <translation>Eine Reparatur dieses Programms fügt den Ordner hinzu.</translation>
    </message>
    <message>
        <source>%1 is not installed outside any environment.</source>
        <translation>%1 ist außerhalb von Umgebungen nicht installiert.</translation>
    </message>
    <message>
        <source>For a Python environment, run Repair in its project. For any other program:</source>
        <translation>Für eine Python-Umgebung führen Sie die Reparatur in ihrem Projekt aus. Für jedes andere Programm:</translation>
    </message>
    <message>
        <source>Perhaps: %1</source>
        <extracomment>%1 says what a fault is.</extracomment>
        <translation>Vielleicht: %1</translation>
    </message>
    <message>
        <source>Give CMake these options: %1</source>
        <translation>Geben Sie CMake diese Optionen: %1</translation>
    </message>
    <message>
        <source>Build with these flags: %1</source>
        <translation>Bauen Sie mit diesen Schaltern: %1</translation>
    </message>
    <message>
        <source>A library that cuDNN or the program loads is not found.</source>
        <translation>Eine Bibliothek, die cuDNN oder das Programm lädt, wird nicht gefunden.</translation>
    </message>
    <message>
        <source>Programs abort when they first need it, or quietly run on the CPU.</source>
        <translation>Programme brechen ab, sobald sie sie brauchen, oder laufen unbemerkt auf der CPU.</translation>
    </message>
    <message>
        <source>That does not reach this environment.</source>
        <translation>Das betrifft diese Umgebung nicht.</translation>
    </message>
    <message>
        <source>%1 is built without CUDA, so it runs on the CPU.</source>
        <translation>%1 ist ohne CUDA gebaut und läuft daher auf der CPU.</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2.</source>
        <translation>%1 ist für CUDA %2 gebaut.</translation>
    </message>
    <message>
        <source>%1 has no code for the %2 (compute capability %3).</source>
        <translation>%1 enthält keinen Code für die %2 (Compute Capability %3).</translation>
    </message>
    <message>
        <source>That is enough to run programs. To compile them, install its development package.</source>
        <translation>Das genügt zum Ausführen von Programmen. Zum Kompilieren installieren Sie das Entwicklungspaket.</translation>
    </message>
    <message>
        <source>A later wheel has the part itself, but %1 asks for %2.</source>
        <translation>Ein neueres Wheel enthält den Teil selbst, aber %1 verlangt %2.</translation>
    </message>
    <message>
        <source>Remove the system&apos;s copy, or make it the same release.</source>
        <translation>Entfernen Sie die Kopie des Systems, oder bringen Sie sie auf dieselbe Version.</translation>
    </message>
    <message>
        <source>%1 needs %2 and %3 needs %4, which cannot both hold.</source>
        <extracomment>%1 and %3 are frameworks or a GPU, and %2 and %4 requirements such as nvidia-cudnn-cu12&gt;=9.8.</extracomment>
        <translation>%1 braucht %2 und %3 braucht %4, was nicht zugleich geht.</translation>
    </message>
    <message>
        <source>Install an earlier release of the framework.</source>
        <translation>Installieren Sie eine ältere Version des Frameworks.</translation>
    </message>
    <message>
        <source>Give each an environment of its own.</source>
        <translation>Geben Sie jedem eine eigene Umgebung.</translation>
    </message>
    <message>
        <source>Have %1 remove %2.</source>
        <extracomment>In these three, %1 is a package manager and %2 a list of packages.</extracomment>
        <translation>%2 von %1 entfernen lassen.</translation>
    </message>
    <message>
        <source>Have %1 install %2.</source>
        <translation>%2 von %1 installieren lassen.</translation>
    </message>
    <message>
        <source>Have %1 install %2 afresh.</source>
        <translation>%2 von %1 neu installieren lassen.</translation>
    </message>
    <message>
        <source>Use a release that was built for this system, or run it in a newer container.</source>
        <translation>Verwenden Sie eine für dieses System gebaute Version, oder führen Sie es in einem neueren Container aus.</translation>
    </message>
    <message>
        <source>Build it again with this cuDNN&apos;s headers, or install the release that it was built for.</source>
        <translation>Bauen Sie es mit den Headern dieses cuDNN neu, oder installieren Sie die Version, für die es gebaut wurde.</translation>
    </message>
    <message>
        <source>It needs a later release of the CUDA toolkit.</source>
        <translation>Es braucht eine neuere Version des CUDA-Toolkits.</translation>
    </message>
    <message>
        <source>Take that library&apos;s folder off LD_LIBRARY_PATH.</source>
        <translation>Nehmen Sie den Ordner dieser Bibliothek aus LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>runs on the CPU</source>
        <translation>läuft auf der CPU</translation>
    </message>
    <message>
        <source>%1 has the wheel %2, but its files are gone.</source>
        <translation>%1 hat das Wheel %2, aber dessen Dateien fehlen.</translation>
    </message>
    <message>
        <source>%1 opens cuDNN by the plain name libcudnn.so, and %2 has only %3.</source>
        <translation>%1 öffnet cuDNN unter dem bloßen Namen libcudnn.so, und %2 hat nur %3.</translation>
    </message>
    <message>
        <source>%1 needs %2, and the wheel %3 is not installed.</source>
        <translation>%1 braucht %2, und das Wheel %3 ist nicht installiert.</translation>
    </message>
    <message>
        <source>%1 gets %2, which no longer supports the %3.</source>
        <translation>%1 erhält %2, das die %3 nicht mehr unterstützt.</translation>
    </message>
    <message>
        <source>A library of CUDA&apos;s is of a release that its users cannot work with.</source>
        <translation>Eine CUDA-Bibliothek hat eine Version, mit der ihre Nutzer nicht arbeiten können.</translation>
    </message>
    <message>
        <source>It stops at &quot;undefined symbol&quot;, or quietly runs on the CPU.</source>
        <translation>Es bricht mit „undefined symbol“ ab oder läuft unbemerkt auf der CPU.</translation>
    </message>
    <message>
        <source>The program calls a function that this cuDNN lacks.</source>
        <translation>Das Programm ruft eine Funktion auf, die diesem cuDNN fehlt.</translation>
    </message>
    <message>
        <source>A library needs a newer glibc or libstdc++.</source>
        <translation>Eine Bibliothek braucht eine neuere glibc oder libstdc++.</translation>
    </message>
    <message>
        <source>It stops with &quot;version GLIBC… not found&quot;.</source>
        <translation>Es bricht mit „version GLIBC… not found“ ab.</translation>
    </message>
    <message>
        <source>Two packages own the same files.</source>
        <translation>Zwei Paketen gehören dieselben Dateien.</translation>
    </message>
    <message>
        <source>Installing one overwrites the other, and removing one breaks the other.</source>
        <translation>Das eine zu installieren überschreibt das andere, und das eine zu entfernen beschädigt das andere.</translation>
    </message>
    <message>
        <source>The framework is built for the CPU, or for a CUDA or GPU that cannot work here.</source>
        <translation>Das Framework ist für die CPU gebaut oder für ein CUDA oder eine GPU, die hier nicht funktionieren.</translation>
    </message>
    <message>
        <source>It does not use the GPU.</source>
        <translation>Es nutzt die GPU nicht.</translation>
    </message>
    <message>
        <source>%1 gets %2 from %3, and %4 gets %5 from %6. One process cannot hold both.</source>
        <extracomment>%1 and %4 are frameworks, %2 and %5 releases, and %3 and %6 their folders.</extracomment>
        <translation>%1 erhält %2 aus %3, und %4 erhält %5 aus %6. Ein Prozess kann nicht beide enthalten.</translation>
    </message>
    <message>
        <source>If it is meant to use a GPU, install its build for CUDA.</source>
        <translation>Wenn es eine GPU nutzen soll, installieren Sie seinen Build für CUDA.</translation>
    </message>
    <message>
        <source>%1 does not find %2, which it opens for some features.</source>
        <translation>%1 findet %2 nicht, was es für manche Funktionen öffnet.</translation>
    </message>
    <message>
        <source>Only work on several GPUs needs it.</source>
        <translation>Nur die Arbeit auf mehreren GPUs braucht es.</translation>
    </message>
    <message>
        <source>%1 looked for %2, and did not find it.</source>
        <translation>%1 hat %2 gesucht und nicht gefunden.</translation>
    </message>
    <message>
        <source>That is no fault if it can do without.</source>
        <translation>Das ist kein Fehler, wenn es ohne auskommt.</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 own the same files.</source>
        <translation>%1 und %2 in %3 gehören dieselben Dateien.</translation>
    </message>
    <message>
        <source>%1 and %2 in %3 own the same files, and the second has overwritten them.</source>
        <translation>%1 und %2 in %3 gehören dieselben Dateien, und das zweite hat sie überschrieben.</translation>
    </message>
    <message>
        <source>Your frameworks are built for different CUDA majors. Give each an environment of its own.</source>
        <translation>Ihre Frameworks sind für verschiedene CUDA-Hauptversionen gebaut. Geben Sie jedem eine eigene Umgebung.</translation>
    </message>
    <message>
        <source>%1 gets %2, which only stands in for the real library while linking.</source>
        <translation>%1 erhält %2, das die echte Bibliothek nur beim Linken vertritt.</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, and gets %3 of CUDA %4.</source>
        <translation>%1 ist für CUDA %2 gebaut und erhält %3 von CUDA %4.</translation>
    </message>
    <message>
        <source>%1 loads %2, which needs %3. %4 is too old to have that.</source>
        <extracomment>%1 is a framework, %2 a library, %3 a version such as GLIBC_2.34, and %4 the system&apos;s library.</extracomment>
        <translation>%1 lädt %2, das %3 braucht. %4 ist dafür zu alt.</translation>
    </message>
    <message>
        <source>%1 calls %2, which %3 does not have.</source>
        <translation>%1 ruft %2 auf, das %3 nicht hat.</translation>
    </message>
    <message>
        <source>%1 gets %2, which is too old for %3: it lacks %4.</source>
        <extracomment>%1 is a framework, %2 and %3 are libraries, and %4 is a function.</extracomment>
        <translation>%1 erhält %2, das für %3 zu alt ist: Ihm fehlt %4.</translation>
    </message>
    <message>
        <source>%1 asks for %2, and gets release %3 in %4.</source>
        <translation>%1 verlangt %2 und erhält Version %3 in %4.</translation>
    </message>
    <message>
        <source>Install the package that holds %1, or put its folder on LD_LIBRARY_PATH.</source>
        <translation>Installieren Sie das Paket, das %1 enthält, oder setzen Sie seinen Ordner in LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>Install %1 for CUDA %2 from NVIDIA.</source>
        <translation>Installieren Sie %1 für CUDA %2 von NVIDIA.</translation>
    </message>
    <message>
        <source>%1 will not run on the GPU.</source>
        <translation>%1 wird nicht auf der GPU laufen.</translation>
    </message>
    <message>
        <source>Nothing in %1 is known to use cuDNN or CUDA.</source>
        <translation>Von nichts in %1 ist bekannt, dass es cuDNN oder CUDA nutzt.</translation>
    </message>
    <message>
        <source>%1 runs on the CPU.</source>
        <translation>%1 läuft auf der CPU.</translation>
    </message>
    <message>
        <source>Whether %1 will run on the GPU could not be checked.</source>
        <translation>Ob %1 auf der GPU laufen wird, ließ sich nicht prüfen.</translation>
    </message>
    <message>
        <source>%1 should load, but there are warnings, and no GPU was seen here.</source>
        <translation>%1 sollte laden, aber es gibt Warnungen, und hier wurde keine GPU gesehen.</translation>
    </message>
    <message>
        <source>%1 finds every library that it needs, but no GPU was seen here.</source>
        <translation>%1 findet jede benötigte Bibliothek, aber hier wurde keine GPU gesehen.</translation>
    </message>
    <message>
        <source>%1 should run on the GPU, but there are warnings.</source>
        <translation>%1 sollte auf der GPU laufen, aber es gibt Warnungen.</translation>
    </message>
    <message>
        <source>%1 should run on the GPU: it finds every library that it needs.</source>
        <translation>%1 sollte auf der GPU laufen: Es findet jede benötigte Bibliothek.</translation>
    </message>
    <message>
        <source>%1 got every library of CUDA&apos;s that it asked for.</source>
        <translation>%1 hat jede angeforderte CUDA-Bibliothek erhalten.</translation>
    </message>
    <message>
        <source>%1 went on without a library of CUDA&apos;s, so it may have run on the CPU.</source>
        <translation>%1 lief ohne eine CUDA-Bibliothek weiter und daher womöglich auf der CPU.</translation>
    </message>
    <message>
        <source>%1 asked for no library of CUDA&apos;s.</source>
        <translation>%1 hat keine CUDA-Bibliothek angefordert.</translation>
    </message>
    <message>
        <source>That holds only until it was stopped.</source>
        <translation>Das gilt nur bis zu seinem Abbruch.</translation>
    </message>
    <message>
        <source>%1 of your environments will not run on the GPU.</source>
        <translation>Nicht auf der GPU laufen werden %1 Ihrer Umgebungen.</translation>
    </message>
    <message>
        <source>It is built without CUDA.</source>
        <translation>Es ist ohne CUDA gebaut.</translation>
    </message>
    <message>
        <source>It uses no cuDNN, and this test of the GPU needs one.</source>
        <translation>Es nutzt kein cuDNN, und dieser Test der GPU braucht eines.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a framework, and %2 a release of cuDNN.</extracomment>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>A convolution in %1 differs from the CPU&apos;s.</source>
        <translation>Eine Faltung in %1 weicht von der CPU ab.</translation>
    </message>
    <message>
        <source>cuDNN itself works on this GPU. A trace shows what else the framework lacks.</source>
        <translation>cuDNN selbst funktioniert auf dieser GPU. Eine Ablaufverfolgung zeigt, was dem Framework sonst fehlt.</translation>
    </message>
    <message>
        <source>Install a release of the framework that suits this machine.</source>
        <translation>Installieren Sie eine Version des Frameworks, die zu diesem Rechner passt.</translation>
    </message>
    <message>
        <source>In %1, %2 becomes %3, so that the next sync keeps the cure.</source>
        <translation>In %1 wird %2 zu %3, damit die Reparatur den nächsten Abgleich übersteht.</translation>
    </message>
    <message>
        <source>%1 gains %2, so that the next sync keeps the cure.</source>
        <translation>%1 erhält %2, damit die Reparatur den nächsten Abgleich übersteht.</translation>
    </message>
    <message>
        <source>%1 still lists %2, so the next sync brings it back. Take it out of the project.</source>
        <translation>%1 führt %2 noch auf, sodass der nächste Abgleich es zurückbringt. Nehmen Sie es aus dem Projekt.</translation>
    </message>
    <message>
        <source>Asking the package manager for its plan</source>
        <translation>Die Paketverwaltung wird nach ihrem Plan gefragt</translation>
    </message>
    <message>
        <source>The package manager finds nothing to change.</source>
        <translation>Die Paketverwaltung findet nichts zu ändern.</translation>
    </message>
    <message>
        <source>Make the environment afresh: its records no longer match its files.</source>
        <translation>Legen Sie die Umgebung neu an: Ihre Aufzeichnungen passen nicht mehr zu ihren Dateien.</translation>
    </message>
    <message>
        <source>%1 decides which packages are installed.</source>
        <translation>%1 bestimmt, welche Pakete installiert werden.</translation>
    </message>
    <message>
        <source>Take %1 out of it.</source>
        <translation>Nehmen Sie %1 dort heraus.</translation>
    </message>
    <message>
        <source>%1 is not changed, since that would build the project. To keep the cure after a sync, add it yourself.</source>
        <translation>%1 wird nicht geändert, da das Projekt dafür gebaut würde. Damit die Reparatur einen Abgleich übersteht, tragen Sie sie selbst ein.</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>nicht installiert</translation>
    </message>
    <message>
        <source>%1: %2, installed afresh</source>
        <extracomment>%1 is a package, and %2 its version.</extracomment>
        <translation>%1: %2, neu installiert</translation>
    </message>
    <message>
        <source>only the CPU</source>
        <translation>nur die CPU</translation>
    </message>
    <message>
        <source>The download is %1, less what is cached.</source>
        <translation>Der Download umfasst %1, abzüglich des Zwischengespeicherten.</translation>
    </message>
    <message>
        <source>The size of the download is not known.</source>
        <translation>Die Größe des Downloads ist nicht bekannt.</translation>
    </message>
    <message numerus="yes">
        <source>Change %n package(s) in %1.</source>
        <translation>
            <numerusform>%n Paket in %1 ändern.</numerusform>
            <numerusform>%n Pakete in %1 ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run this in %1</source>
        <translation>Dies in %1 ausführen</translation>
    </message>
    <message>
        <source>%1 is no Python environment, and no project that has one.</source>
        <translation>%1 ist keine Python-Umgebung und kein Projekt, das eine hat.</translation>
    </message>
    <message>
        <source>Make the project&apos;s environment first, or name the environment&apos;s folder.</source>
        <translation>Legen Sie zuerst die Umgebung des Projekts an, oder nennen Sie den Ordner der Umgebung.</translation>
    </message>
    <message>
        <source>There is no environment, project or program named %1.</source>
        <translation>Es gibt keine Umgebung, kein Projekt und kein Programm namens %1.</translation>
    </message>
    <message>
        <source>What %1 starts can only be learned by running it.</source>
        <translation>Was %1 startet, zeigt sich nur, wenn es ausgeführt wird.</translation>
    </message>
    <message>
        <source>testing %1</source>
        <translation>Testen von %1</translation>
    </message>
    <message>
        <source>%1 sets LD_LIBRARY_PATH by running a command. Activate the environment, and check again.</source>
        <translation>%1 setzt LD_LIBRARY_PATH über einen Befehl. Aktivieren Sie die Umgebung und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>It is not known which of CUDA&apos;s libraries %1 opens.</source>
        <translation>Es ist nicht bekannt, welche CUDA-Bibliotheken %1 öffnet.</translation>
    </message>
    <message>
        <source>%1 is managed by the system, which lets no other tool change its packages.</source>
        <translation>%1 wird vom System verwaltet, das kein anderes Werkzeug seine Pakete ändern lässt.</translation>
    </message>
    <message>
        <source>Make a virtual environment, and install your framework there.</source>
        <translation>Legen Sie eine virtuelle Umgebung an und installieren Sie Ihr Framework dort.</translation>
    </message>
    <message>
        <source>%1 belongs to another user.</source>
        <translation>%1 gehört einem anderen Benutzer.</translation>
    </message>
    <message>
        <source>Ask its owner to repair it, or make an environment of your own.</source>
        <translation>Bitten Sie den Eigentümer um die Reparatur, oder legen Sie eine eigene Umgebung an.</translation>
    </message>
    <message>
        <source>Make it writable, or make an environment of your own.</source>
        <translation>Machen Sie sie beschreibbar, oder legen Sie eine eigene Umgebung an.</translation>
    </message>
    <message>
        <source>%1 manages %2, and was not found.</source>
        <translation>%1 verwaltet %2 und wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Put %1 on your PATH, and repair again.</source>
        <translation>Nehmen Sie %1 in Ihren PATH auf und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>pip %1 is too old to show its plan beforehand.</source>
        <translation>pip %1 ist zu alt, um seinen Plan vorab zu zeigen.</translation>
    </message>
    <message>
        <source>%1 is not executable.</source>
        <translation>%1 ist nicht ausführbar.</translation>
    </message>
    <message>
        <source>Put its interpreter in front, such as python or bash.</source>
        <translation>Setzen Sie seinen Interpreter davor, etwa python oder bash.</translation>
    </message>
    <message>
        <source>The trace has no place to go: %1.</source>
        <translation>Für die Ablaufverfolgung gibt es keinen Ablageort: %1.</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder that you can write.</source>
        <translation>Setzen Sie TMPDIR auf einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Changing packages</source>
        <translation>Pakete werden geändert</translation>
    </message>
    <message>
        <source>%1 has lost some of its own files.</source>
        <translation>%1 fehlen einige eigene Dateien.</translation>
    </message>
    <message>
        <source>%1 could do that only by replacing %2.</source>
        <translation>%1 könnte das nur, indem es %2 ersetzt.</translation>
    </message>
    <message>
        <source>Have the project ask for the build that is installed, or sync it first.</source>
        <translation>Lassen Sie das Projekt die installierte Variante verlangen, oder synchronisieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>not offered to programs</source>
        <translation>wird Programmen nicht angeboten</translation>
    </message>
    <message>
        <source>Results, against float64 on the CPU:</source>
        <translation>Ergebnisse, verglichen mit float64 auf der CPU:</translation>
    </message>
    <message>
        <source>The files are in place. Programs can use the GPU once the driver starts.</source>
        <translation>Die Dateien sind an ihrem Platz. Programme können die GPU nutzen, sobald der Treiber startet.</translation>
    </message>
    <message>
        <source>With this driver, a toolkit of CUDA %1 would do.</source>
        <translation>Mit diesem Treiber würde ein Toolkit von CUDA %1 passen.</translation>
    </message>
    <message>
        <source>It needs a toolkit of CUDA %1 or earlier.</source>
        <translation>Es braucht ein Toolkit von CUDA %1 oder älter.</translation>
    </message>
    <message>
        <source>The toolkit, CUDA %1, is older than the %2 (compute capability %3).</source>
        <translation>Das Toolkit, CUDA %1, ist älter als die %2 (Compute Capability %3).</translation>
    </message>
    <message>
        <source>This GPU needs a toolkit of CUDA %1 or later.</source>
        <translation>Diese GPU braucht ein Toolkit von CUDA %1 oder neuer.</translation>
    </message>
    <message>
        <source>%1 compiles kernels with %2, which needs %3, and that is not found.</source>
        <translation>%1 übersetzt Kernel mit %2. Das braucht %3, und diese Datei wird nicht gefunden.</translation>
    </message>
    <message>
        <source>The driver&apos;s library does not match the driver that the kernel runs.</source>
        <translation>Die Bibliothek des Treibers passt nicht zu dem Treiber, der im Kernel läuft.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but gives programs no GPU.</source>
        <translation>Der NVIDIA-Treiber ist installiert, gibt Programmen aber keine GPU.</translation>
    </message>
    <message>
        <source>This cuDNN or its CUDA does not support the GPU.</source>
        <translation>Dieses cuDNN oder sein CUDA unterstützt die GPU nicht.</translation>
    </message>
    <message>
        <source>Programs use the first GPU unless told otherwise, and %1 no longer supports that one, the %2.</source>
        <translation>Programme nehmen ohne andere Angabe die erste GPU, und %1 unterstützt diese, die %2, nicht mehr.</translation>
    </message>
    <message>
        <source>Choose the %1 with CUDA_VISIBLE_DEVICES.</source>
        <translation>Wählen Sie die %1 mit CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>Programs get CUDA&apos;s forward-compatibility driver from %1, which does not work with this machine&apos;s GPU and driver.</source>
        <translation>Programme bekommen CUDAs vorwärtskompatiblen Treiber aus %1, der mit GPU und Treiber dieses Rechners nicht funktioniert.</translation>
    </message>
    <message>
        <source>Restart the machine that runs this container.</source>
        <translation>Starten Sie den Rechner neu, auf dem dieser Container läuft.</translation>
    </message>
    <message>
        <source>The driver&apos;s kernel module is not loaded.</source>
        <translation>Das Kernelmodul des Treibers ist nicht geladen.</translation>
    </message>
    <message>
        <source>Loading it by hand will work, or say why not.</source>
        <translation>Das Laden von Hand gelingt entweder oder nennt den Grund.</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is &quot;%1&quot;, which hides every GPU from programs.</source>
        <translation>CUDA_VISIBLE_DEVICES ist „%1“ und verbirgt so alle GPUs vor Programmen.</translation>
    </message>
    <message>
        <source>Unset it, or name a GPU that exists. On a cluster, ask for a GPU with the job.</source>
        <translation>Entfernen Sie die Variable, oder nennen Sie eine vorhandene GPU. Fordern Sie auf einem Cluster mit dem Job eine GPU an.</translation>
    </message>
    <message>
        <source>This container has the driver&apos;s library, but no GPU.</source>
        <translation>Dieser Container hat die Bibliothek des Treibers, aber keine GPU.</translation>
    </message>
    <message>
        <source>Windows gives WSL no GPU.</source>
        <translation>Windows gibt WSL keine GPU.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed, but this machine has no NVIDIA GPU.</source>
        <translation>Der NVIDIA-Treiber ist installiert, aber dieser Rechner hat keine NVIDIA-GPU.</translation>
    </message>
    <message>
        <source>On a cluster&apos;s login node that is normal: run your program in a job with a GPU.</source>
        <translation>Auf dem Login-Knoten eines Clusters ist das normal: Starten Sie Ihr Programm in einem Job mit GPU.</translation>
    </message>
    <message>
        <source>The driver is loaded, but you may not open /dev/nvidiactl.</source>
        <translation>Der Treiber ist geladen, aber Sie dürfen /dev/nvidiactl nicht öffnen.</translation>
    </message>
    <message>
        <source>On a cluster, ask for a GPU with the job. Elsewhere, join the group that owns that file.</source>
        <translation>Fordern Sie auf einem Cluster mit dem Job eine GPU an. Treten Sie sonst der Gruppe bei, der diese Datei gehört.</translation>
    </message>
    <message>
        <source>The driver is loaded, but finds no GPU that it can use.</source>
        <translation>Der Treiber ist geladen, findet aber keine GPU, die er nutzen kann.</translation>
    </message>
    <message>
        <source>The kernel&apos;s log says why.</source>
        <translation>Das Protokoll des Kernels nennt den Grund.</translation>
    </message>
    <message>
        <source>The GPUs are joined by NVSwitch, and its fabric manager is not running.</source>
        <translation>Die GPUs sind über NVSwitch verbunden, und dessen Fabric Manager läuft nicht.</translation>
    </message>
    <message>
        <source>The driver does not start, as often happens after a suspend.</source>
        <translation>Der Treiber startet nicht, wie es nach dem Ruhezustand oft vorkommt.</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU and reload this module, or restart.</source>
        <translation>Beenden Sie die Programme, die die GPU nutzen, und laden Sie dieses Modul neu, oder starten Sie neu.</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not work.</source>
        <translation>Der NVIDIA-Treiber funktioniert nicht.</translation>
    </message>
    <message>
        <source>Restart the machine. If that does not help, the kernel&apos;s log says why.</source>
        <translation>Starten Sie den Rechner neu. Hilft das nicht, nennt das Protokoll des Kernels den Grund.</translation>
    </message>
    <message>
        <source>%1 loads, but the driver offers no GPU to run it on.</source>
        <translation>%1 lädt, aber der Treiber bietet keine GPU dafür an.</translation>
    </message>
    <message>
        <source>Install the environment&apos;s NVRTC package again.</source>
        <translation>Installieren Sie das NVRTC-Paket der Umgebung erneut.</translation>
    </message>
    <message>
        <source>Install this cuDNN again, so that all its parts are of one release.</source>
        <translation>Installieren Sie dieses cuDNN erneut, damit alle Teile aus einer Version stammen.</translation>
    </message>
    <message>
        <source>cuDNN finds the driver too old.</source>
        <translation>cuDNN hält den Treiber für zu alt.</translation>
    </message>
    <message>
        <source>cuDNN cannot work with the CUDA that it was given.</source>
        <translation>cuDNN kann mit dem CUDA, das es bekommen hat, nicht arbeiten.</translation>
    </message>
    <message>
        <source>cuDNN cannot use cuBLAS or NVRTC.</source>
        <translation>cuDNN kann cuBLAS oder NVRTC nicht nutzen.</translation>
    </message>
    <message>
        <source>cuDNN cannot load one of its own parts.</source>
        <translation>cuDNN kann einen seiner eigenen Teile nicht laden.</translation>
    </message>
    <message>
        <source>cuDNN&apos;s parts are of different releases.</source>
        <translation>Die Teile von cuDNN stammen aus verschiedenen Versionen.</translation>
    </message>
    <message>
        <source>This cuDNN does not support the GPU.</source>
        <translation>Dieses cuDNN unterstützt die GPU nicht.</translation>
    </message>
    <message>
        <source>NVRTC, which compiles cuDNN&apos;s kernels, cannot load libnvrtc-builtins.</source>
        <translation>NVRTC, das die Kernel von cuDNN übersetzt, kann libnvrtc-builtins nicht laden.</translation>
    </message>
    <message>
        <source>NVRTC, which compiles cuDNN&apos;s kernels, does not know this GPU.</source>
        <translation>NVRTC, das die Kernel von cuDNN übersetzt, kennt diese GPU nicht.</translation>
    </message>
    <message>
        <source>Use a CUDA toolkit, or a build of your framework, that is made for this GPU.</source>
        <translation>Verwenden Sie ein CUDA-Toolkit oder einen Build Ihres Frameworks für diese GPU.</translation>
    </message>
    <message>
        <source>cuDNN finds no kernel for a basic convolution, as when its engines are of another release.</source>
        <translation>cuDNN findet keinen Kernel für eine einfache Faltung, etwa weil seine Engines aus einer anderen Version stammen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a sentence of ours, and %2 the message of a library.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>That is no fault of cuDNN&apos;s. Restart the machine; if the errors come back, the card needs repair.</source>
        <translation>Das liegt nicht an cuDNN. Starten Sie den Rechner neu; kehren die Fehler zurück, muss die Karte repariert werden.</translation>
    </message>
    <message>
        <source>That is no fault of cuDNN&apos;s. See whether its compute mode is &quot;Prohibited&quot;; if not, restart the machine.</source>
        <translation>Das liegt nicht an cuDNN. Prüfen Sie, ob ihr Compute-Modus „Prohibited“ ist; wenn nicht, starten Sie den Rechner neu.</translation>
    </message>
    <message>
        <source>Fused kernels were not tested, since that takes cuDNN 9 and a GPU newer than Volta.</source>
        <translation>Fusionierte Kernel wurden nicht getestet, denn dafür sind cuDNN 9 und eine neuere GPU als Volta nötig.</translation>
    </message>
    <message>
        <source>Attention was not tested, since that takes cuDNN 9.13.1 and an Ampere or newer GPU.</source>
        <translation>Attention wurde nicht getestet, denn dafür sind cuDNN 9.13.1 und eine GPU ab Ampere nötig.</translation>
    </message>
    <message>
        <source>cuDNN had no kernel for the cases marked &quot;not supported&quot;, so those were not tested.</source>
        <translation>Für die mit „nicht unterstützt“ markierten Fälle hatte cuDNN keinen Kernel; sie wurden nicht getestet.</translation>
    </message>
    <message>
        <source>Where a speed is marked &quot;limited by the CPU&quot;, the GPU was waiting for work, and is faster than that.</source>
        <translation>Wo eine Geschwindigkeit mit „durch die CPU begrenzt“ markiert ist, wartete die GPU auf Arbeit und ist eigentlich schneller.</translation>
    </message>
    <message>
        <source>cuDNN found another way here, but may not always.</source>
        <translation>cuDNN fand hier einen anderen Weg, doch das gelingt vielleicht nicht immer.</translation>
    </message>
    <message>
        <source>This release cannot plan for a described GPU, so its engines were not tried.</source>
        <translation>Diese Version kann nicht für eine beschriebene GPU planen, daher wurden ihre Engines nicht erprobt.</translation>
    </message>
    <message>
        <source>Nothing was executed.</source>
        <translation>Nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>The two runs have no layer in common that is of one size and was timed in one way.</source>
        <translation>Die beiden Läufe haben keine Schicht gemeinsam, die gleich groß ist und gleich gemessen wurde.</translation>
    </message>
    <message>
        <source>measured another way</source>
        <translation>anders gemessen</translation>
    </message>
    <message>
        <source>%1 (about %2 s left)</source>
        <extracomment>%1 is what is being done, and %2 a number of seconds.</extracomment>
        <translation>%1 (noch etwa %2 s)</translation>
    </message>
    <message>
        <source>Planning without a GPU</source>
        <translation>Planen ohne GPU</translation>
    </message>
    <message>
        <source>The files of %1 load, and it plans its work. The GPU was not tested.</source>
        <translation>Die Dateien von %1 laden, und es plant seine Arbeit. Die GPU wurde nicht getestet.</translation>
    </message>
    <message>
        <source>Attention is written like heads=16,tokens=2048.</source>
        <translation>Attention schreibt man wie heads=16,tokens=2048.</translation>
    </message>
    <message>
        <source>That is slow, but another program was using the card: try again when it is idle.</source>
        <translation>Das ist langsam, aber ein anderes Programm nutzte die Karte: Versuchen Sie es erneut, wenn sie frei ist.</translation>
    </message>
    <message>
        <source>That is slow, and the card was holding itself back: check its cooling and power supply.</source>
        <translation>Das ist langsam, und die Karte hat sich gedrosselt: Prüfen Sie Kühlung und Stromversorgung.</translation>
    </message>
    <message>
        <source>That is slower than this card should be: check its power limit and clocks with nvidia-smi.</source>
        <translation>Das ist langsamer, als diese Karte sein sollte: Prüfen Sie Leistungsgrenze und Takt mit nvidia-smi.</translation>
    </message>
    <message>
        <source>%1 TFLOP/s in %2</source>
        <translation>%1 TFLOP/s in %2</translation>
    </message>
    <message>
        <source>%1 TFLOP/s in %2, %3% of this card&apos;s peak</source>
        <translation>%1 TFLOP/s in %2, %3 % der Spitze dieser Karte</translation>
    </message>
    <message>
        <source>This run was measured another way, which can time the CPU: run the benchmark again to judge the card.</source>
        <translation>Dieser Lauf wurde anders gemessen, wobei die CPU das Tempo bestimmen kann: Wiederholen Sie den Benchmark, um die Karte zu beurteilen.</translation>
    </message>
    <message>
        <source>These layers do not keep a GPU busy enough to judge the card by.</source>
        <translation>Diese Schichten lasten eine GPU zu wenig aus, um die Karte zu beurteilen.</translation>
    </message>
    <message>
        <source>Its results are right. This card&apos;s peak is not known, so its speed is not judged.</source>
        <translation>Die Ergebnisse stimmen. Die Spitze dieser Karte ist unbekannt, daher wird ihr Tempo nicht beurteilt.</translation>
    </message>
    <message>
        <source>The card looks healthy: its results are right, and its speed is as expected.</source>
        <translation>Die Karte wirkt gesund: Ihre Ergebnisse stimmen, und ihr Tempo ist wie erwartet.</translation>
    </message>
    <message>
        <source>Measured with the cuDNN that %1 gets.</source>
        <translation>Gemessen mit dem cuDNN, das %1 bekommt.</translation>
    </message>
    <message>
        <source>Measured with the cuDNN in %1.</source>
        <translation>Gemessen mit dem cuDNN in %1.</translation>
    </message>
    <message>
        <source>The GPU reports an error in its memory that it could not correct.</source>
        <translation>Die GPU meldet einen Speicherfehler, den sie nicht korrigieren konnte.</translation>
    </message>
    <message>
        <source>The driver sees the GPU, but does not let a program use it (%1).</source>
        <translation>Der Treiber sieht die GPU, lässt aber kein Programm sie nutzen (%1).</translation>
    </message>
    <message>
        <source>planning for %1</source>
        <translation>Planen für %1</translation>
    </message>
    <message>
        <source>compiling a kernel with NVRTC</source>
        <translation>Übersetzen eines Kernels mit NVRTC</translation>
    </message>
    <message>
        <source>That GPU needs a cuDNN before %1.</source>
        <translation>Diese GPU braucht ein cuDNN vor %1.</translation>
    </message>
    <message>
        <source>%1 no longer supports one of the GPUs, the %2.</source>
        <translation>%1 unterstützt eine der GPUs, die %2, nicht mehr.</translation>
    </message>
    <message>
        <source>%1 is of another release than the driver that the kernel runs.</source>
        <translation>%1 stammt aus einer anderen Version als der Treiber, der im Kernel läuft.</translation>
    </message>
    <message>
        <source>Use an image for an earlier CUDA or without cuda-compat, or update the host&apos;s driver.</source>
        <translation>Verwenden Sie ein Image für ein älteres CUDA oder ohne cuda-compat, oder aktualisieren Sie den Treiber des Hosts.</translation>
    </message>
    <message>
        <source>Remove that copy, so that programs get the driver&apos;s own.</source>
        <translation>Entfernen Sie diese Kopie, damit Programme die des Treibers bekommen.</translation>
    </message>
    <message>
        <source>On Jetson, join the groups video and render, and log in again.</source>
        <translation>Treten Sie auf Jetson den Gruppen video und render bei, und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>Reload nvidia_uvm on the machine that runs this container, and start the container again.</source>
        <translation>Laden Sie nvidia_uvm auf dem Rechner neu, auf dem dieser Container läuft, und starten Sie den Container erneut.</translation>
    </message>
    <message>
        <source>In some cases the first kernel that cuDNN chose failed or gave a wrong result, and a later one was right. A framework may take the first.</source>
        <translation>In einigen Fällen scheiterte der zuerst gewählte Kernel oder rechnete falsch, und ein späterer war richtig. Ein Framework nimmt womöglich den ersten.</translation>
    </message>
    <message>
        <source>Check the installation. If that finds nothing, its engines may be of another release: install this cuDNN again.</source>
        <translation>Prüfen Sie die Installation. Findet das nichts, stammen die Engines vielleicht aus einer anderen Version: Installieren Sie dieses cuDNN erneut.</translation>
    </message>
    <message>
        <source>Some kernels failed or gave wrong results on this card: run the benchmark again, and suspect the card if other layers are hit.</source>
        <translation>Einige Kernel scheiterten auf dieser Karte oder rechneten falsch: Wiederholen Sie den Benchmark, und verdächtigen Sie die Karte, wenn es andere Schichten trifft.</translation>
    </message>
    <message>
        <source>The card works, but was holding itself back: check its cooling and power supply.</source>
        <translation>Die Karte funktioniert, hat sich aber gedrosselt: Prüfen Sie Kühlung und Stromversorgung.</translation>
    </message>
    <message>
        <source>The folder has no name.</source>
        <translation>Der Ordner hat keinen Namen.</translation>
    </message>
    <message>
        <source>Act in this folder alone, which needs no root and can be moved</source>
        <translation>Nur in diesem Ordner arbeiten; er braucht kein Root und lässt sich verschieben</translation>
    </message>
    <message>
        <source>The CUDA to take cuDNN for, where no toolkit or driver tells</source>
        <translation>Das CUDA, für das cuDNN gewählt wird, wenn Toolkit und Treiber fehlen</translation>
    </message>
    <message>
        <source>Take NVIDIA&apos;s wheels from this Python package index</source>
        <translation>NVIDIAs Wheels von diesem Python-Paketindex holen</translation>
    </message>
    <message>
        <source>Keep no backup of the files that it replaces</source>
        <translation>Keine Sicherung der ersetzten Dateien behalten</translation>
    </message>
    <message>
        <source>Also those that do not fit this machine</source>
        <translation>Auch die, die nicht zu diesem Rechner passen</translation>
    </message>
    <message>
        <source>Fetch a release into a folder, for a machine without a network</source>
        <translation>Eine Version in einen Ordner holen, für einen Rechner ohne Netz</translation>
    </message>
    <message>
        <source>By default the recommended release</source>
        <translation>Standardmäßig die empfohlene Version</translation>
    </message>
    <message>
        <source>The folder</source>
        <translation>Der Ordner</translation>
    </message>
    <message>
        <source>Add cuBLAS and NVRTC, for a machine without a toolkit</source>
        <translation>cuBLAS und NVRTC hinzufügen, für einen Rechner ohne Toolkit</translation>
    </message>
    <message>
        <source>Remove a cuDNN that no package manager owns</source>
        <translation>Ein cuDNN entfernen, das keiner Paketverwaltung gehört</translation>
    </message>
    <message>
        <source>List the changes that were made, or show one</source>
        <translation>Die Änderungen auflisten oder eine anzeigen</translation>
    </message>
    <message>
        <source>The change to show</source>
        <translation>Die anzuzeigende Änderung</translation>
    </message>
    <message>
        <source>Delete the backups and the downloads</source>
        <translation>Die Sicherungen und die Downloads löschen</translation>
    </message>
    <message>
        <source>Make one root of links for build scripts, and print its path</source>
        <translation>Einen Ordner aus Links für Build-Skripte anlegen und seinen Pfad ausgeben</translation>
    </message>
    <message>
        <source>bash, zsh, sh, fish or tcsh; by default your own</source>
        <translation>bash, zsh, sh, fish oder tcsh; standardmäßig Ihre eigene</translation>
    </message>
    <message>
        <source>on or off; without it, say which it is</source>
        <translation>on oder off; ohne Angabe wird der Zustand genannt</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Named by</source>
        <translation>Genannt von</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>&quot;cudnn-setup COMMAND --help&quot; shows a command&apos;s options, and an example.</source>
        <translation>„cudnn-setup BEFEHL --help“ zeigt die Optionen eines Befehls und ein Beispiel.</translation>
    </message>
    <message>
        <source>Example: cudnn-setup %1</source>
        <translation>Beispiel: cudnn-setup %1</translation>
    </message>
    <message>
        <source>At %1, by user %2; %3.</source>
        <extracomment>%1 is a time, %2 a user&apos;s name, and %3 the state of a change.</extracomment>
        <translation>Am %1, von Benutzer %2; %3.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>%1 were freed.</source>
        <translation>%1 wurden freigegeben.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is what the user should do now.</extracomment>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Genutzt von</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>Bekommt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Installed.</source>
        <translation>Installiert.</translation>
    </message>
    <message>
        <source>Does not fit.</source>
        <translation>Passt nicht.</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>Wheel</translation>
    </message>
    <message>
        <source>tarball</source>
        <translation>Tarball</translation>
    </message>
    <message>
        <source>Comes as</source>
        <translation>Form</translation>
    </message>
    <message numerus="yes">
        <source>%n more release(s) would not work here. Add --all to see why.</source>
        <translation>
            <numerusform>%n weitere Version würde hier nicht funktionieren. --all zeigt, warum.</numerusform>
            <numerusform>%n weitere Versionen würden hier nicht funktionieren. --all zeigt, warum.</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloaded, with the published SHA-256.</source>
        <translation>Heruntergeladen, mit der veröffentlichten SHA-256.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Name a toolkit&apos;s folder with --cuda, or do without one with --cuda-major 12 or 13.</source>
        <translation>Nennen Sie den Ordner eines Toolkits mit --cuda, oder verzichten Sie darauf mit --cuda-major 12 oder 13.</translation>
    </message>
    <message>
        <source>Without root, &quot;cudnn-setup repair --user&quot; puts it in your home folder.</source>
        <translation>Ohne Root legt „cudnn-setup repair --user“ es in Ihren persönlichen Ordner.</translation>
    </message>
    <message>
        <source>your terminals</source>
        <extracomment>These say who uses a copy of cuDNN.</extracomment>
        <translation>Ihre Terminals</translation>
    </message>
    <message>
        <source>the system</source>
        <translation>das System</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>nichts gefunden</translation>
    </message>
    <message>
        <source>Download its wheel, and put it beside cuDNN.</source>
        <translation>Sein Wheel herunterladen und neben cuDNN ablegen.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Set permissions</source>
        <translation>Rechte gesetzt</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Made a new choice</source>
        <translation>Neu gewählt</translation>
    </message>
    <message>
        <source>Changed packages</source>
        <translation>Pakete geändert</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found.</source>
        <translation>Es wurde kein CUDA-Toolkit gefunden.</translation>
    </message>
    <message>
        <source>An install can do without one, and brings the libraries that cuDNN needs.</source>
        <translation>Eine Installation kommt ohne aus und bringt die Bibliotheken mit, die cuDNN braucht.</translation>
    </message>
    <message>
        <source>%1 comes from a module, so it is not written into your start-up files.</source>
        <translation>%1 stammt aus einem Modul und wird daher nicht in Ihre Startdateien geschrieben.</translation>
    </message>
    <message>
        <source>Have that module put %1 on LD_LIBRARY_PATH.</source>
        <translation>Lassen Sie dieses Modul %1 in LD_LIBRARY_PATH eintragen.</translation>
    </message>
    <message numerus="yes">
        <source>Write %n small file(s): settings for shells and builds, or licences</source>
        <translation>
            <numerusform>%n kleine Datei schreiben: Einstellungen für Shells und Builds oder eine Lizenz</numerusform>
            <numerusform>%n kleine Dateien schreiben: Einstellungen für Shells und Builds oder Lizenzen</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 is built for CUDA %2, not for CUDA %3.</source>
        <translation>Dieses %1 ist für CUDA %2 gebaut, nicht für CUDA %3.</translation>
    </message>
    <message>
        <source>Get the build for CUDA %1.</source>
        <translation>Holen Sie die Ausgabe für CUDA %1.</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>Nennen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>You cannot write to %1, and a prefix is made as you, even under sudo.</source>
        <translation>Sie dürfen nicht in %1 schreiben, und ein Präfix wird auch unter sudo in Ihrem Namen angelegt.</translation>
    </message>
    <message>
        <source>Name a folder of your own, or make this one yours.</source>
        <translation>Nennen Sie einen eigenen Ordner, oder machen Sie diesen zu Ihrem.</translation>
    </message>
    <message>
        <source>%1 is a file or a link, where a folder is needed.</source>
        <translation>%1 ist eine Datei oder ein Link, wo ein Ordner gebraucht wird.</translation>
    </message>
    <message>
        <source>%1 is there already, and is not cuDNN Setup&apos;s.</source>
        <translation>%1 ist schon da und stammt nicht von cuDNN Setup.</translation>
    </message>
    <message>
        <source>%1 comes from a module. Load that module wherever you use this cuDNN.</source>
        <translation>%1 stammt aus einem Modul. Laden Sie dieses Modul überall, wo Sie dieses cuDNN nutzen.</translation>
    </message>
    <message>
        <source>It needs the wheel of %1.</source>
        <translation>Dafür wird das Wheel von %1 gebraucht.</translation>
    </message>
    <message>
        <source>You may mean %1 in %2. Name that folder, or the toolkit of another copy.</source>
        <translation>Sie meinen vielleicht %1 in %2. Nennen Sie diesen Ordner oder das Toolkit einer anderen Kopie.</translation>
    </message>
    <message>
        <source>%1 in %2 belongs to the package %3.</source>
        <translation>%1 in %2 gehört zum Paket %3.</translation>
    </message>
    <message>
        <source>Remove it with its package manager.</source>
        <translation>Entfernen Sie es mit seiner Paketverwaltung.</translation>
    </message>
    <message>
        <source>There is no such cuDNN to uninstall.</source>
        <translation>Es gibt kein solches cuDNN zum Deinstallieren.</translation>
    </message>
    <message>
        <source>Either %1 in %2 or %3 in %4 could be meant.</source>
        <translation>Gemeint sein kann %1 in %2 oder %3 in %4.</translation>
    </message>
    <message>
        <source>cuDNN Setup did not install this copy, and no package owns it.</source>
        <translation>cuDNN Setup hat diese Kopie nicht installiert, und sie gehört keinem Paket.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <extracomment>%1 is a release or a package.</extracomment>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Or fetch %1 yourself, and install that file. Its SHA-256 is %2.</source>
        <translation>Oder holen Sie %1 selbst und installieren Sie diese Datei. Ihre SHA-256 ist %2.</translation>
    </message>
    <message>
        <source>%1 is named as %2, but holds %3 for CUDA %4.</source>
        <translation>%1 heißt %2, enthält aber %3 für CUDA %4.</translation>
    </message>
    <message>
        <source>Nothing was installed. Take it from another index.</source>
        <translation>Es wurde nichts installiert. Holen Sie es von einem anderen Index.</translation>
    </message>
    <message>
        <source>%1 is there already, but does not have the published SHA-256.</source>
        <translation>%1 ist schon da, hat aber nicht die veröffentlichte SHA-256.</translation>
    </message>
    <message>
        <source>Delete it or move it away, and try again.</source>
        <translation>Löschen oder verschieben Sie die Datei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Name another folder.</source>
        <translation>Nennen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>It is the newest for %1 that comes as a wheel, the smaller download.</source>
        <translation>Es ist das neueste für %1, das es als Wheel gibt, den kleineren Download.</translation>
    </message>
    <message>
        <source>It fits, but is a larger download.</source>
        <translation>Es passt, ist aber ein größerer Download.</translation>
    </message>
    <message>
        <source>There is no wheel of %1 for CUDA %2 on this processor.</source>
        <translation>Für diesen Prozessor gibt es kein Wheel von %1 für CUDA %2.</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit, which has that library.</source>
        <translation>Installieren Sie das CUDA-Toolkit, das diese Bibliothek enthält.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, and no NVIDIA driver tells which CUDA to take cuDNN for.</source>
        <translation>Es wurde kein CUDA-Toolkit gefunden, und kein NVIDIA-Treiber verrät, für welches CUDA cuDNN zu wählen ist.</translation>
    </message>
    <message>
        <source>Give the whole address, as a browser shows it.</source>
        <translation>Geben Sie die ganze Adresse an, wie ein Browser sie zeigt.</translation>
    </message>
    <message>
        <source>The package index is left out.</source>
        <translation>Der Paketindex wird ausgelassen.</translation>
    </message>
    <message>
        <source>A mirror has no wheels.</source>
        <translation>Ein Spiegel hat keine Wheels.</translation>
    </message>
    <message>
        <source>Name a package index too.</source>
        <translation>Nennen Sie auch einen Paketindex.</translation>
    </message>
    <message>
        <source>A package index has only wheels, and those have no static libraries.</source>
        <translation>Ein Paketindex hat nur Wheels, und die enthalten keine statischen Bibliotheken.</translation>
    </message>
    <message>
        <source>Name a mirror too, or leave out either the index or the static libraries.</source>
        <translation>Nennen Sie auch einen Spiegel, oder lassen Sie den Index oder die statischen Bibliotheken weg.</translation>
    </message>
    <message>
        <source>Waiting %1 s, as the server asks</source>
        <translation>%1 s warten, wie der Server es verlangt</translation>
    </message>
    <message>
        <source>Try again in %1 s.</source>
        <translation>Versuchen Sie es in %1 s erneut.</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>the server did not accept the login (401)</source>
        <translation>der Server hat die Anmeldung nicht angenommen (401)</translation>
    </message>
    <message>
        <source>Check the name and the password.</source>
        <translation>Prüfen Sie den Namen und das Passwort.</translation>
    </message>
    <message>
        <source>the server asks for a login (401)</source>
        <translation>der Server verlangt eine Anmeldung (401)</translation>
    </message>
    <message>
        <source>Give a valid name and password in the address, or in ~/.netrc.</source>
        <translation>Geben Sie einen gültigen Namen mit Passwort in der Adresse oder in ~/.netrc an.</translation>
    </message>
    <message>
        <source>the server forbids access (403)</source>
        <translation>der Server verbietet den Zugriff (403)</translation>
    </message>
    <message>
        <source>Check that your login may read it, and that no proxy blocks it.</source>
        <translation>Prüfen Sie, ob Ihr Konto es lesen darf und kein Proxy es sperrt.</translation>
    </message>
    <message>
        <source>it was not found on the server (404)</source>
        <translation>es wurde auf dem Server nicht gefunden (404)</translation>
    </message>
    <message>
        <source>Check the server&apos;s address.</source>
        <translation>Prüfen Sie die Adresse des Servers.</translation>
    </message>
    <message>
        <source>the proxy asks for a login (407)</source>
        <translation>der Proxy verlangt eine Anmeldung (407)</translation>
    </message>
    <message>
        <source>Put your name and password in the proxy&apos;s address.</source>
        <translation>Schreiben Sie Ihren Namen und Ihr Passwort in die Adresse des Proxys.</translation>
    </message>
    <message>
        <source>the server has had too many requests (429)</source>
        <translation>der Server hatte zu viele Anfragen (429)</translation>
    </message>
    <message>
        <source>%1 lists its wheels without a SHA-256, so they could not be checked.</source>
        <translation>%1 führt seine Wheels ohne SHA-256 auf, sie ließen sich also nicht prüfen.</translation>
    </message>
    <message>
        <source>Use an index that lists hashes, or download the wheel yourself and install that file.</source>
        <translation>Nehmen Sie einen Index, der Hashes nennt, oder laden Sie das Wheel selbst herunter und installieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 is a login page, not a list of wheels.</source>
        <translation>%1 ist eine Anmeldeseite, keine Liste von Wheels.</translation>
    </message>
    <message>
        <source>%1 lists no released Linux wheel of %2.</source>
        <translation>%1 führt kein veröffentlichtes Linux-Wheel von %2 auf.</translation>
    </message>
    <message>
        <source>Check the index&apos;s address, which usually ends in /simple.</source>
        <translation>Prüfen Sie die Adresse des Index; sie endet meist auf /simple.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not valid TOML.</source>
        <translation>Zeile %1 von %2 ist kein gültiges TOML.</translation>
    </message>
    <message>
        <source>%1 names an index on plain HTTP that is no trusted-host, so pip ignores it too.</source>
        <translation>%1 nennt einen Index über einfaches HTTP, der kein trusted-host ist; auch pip übergeht ihn.</translation>
    </message>
    <message>
        <source>The wheel is damaged: %1 does not have the SHA-256 that the wheel lists for it.</source>
        <translation>Das Wheel ist beschädigt: %1 hat nicht die SHA-256, die das Wheel dafür nennt.</translation>
    </message>
    <message>
        <source>Without %1, the other machine needs a CUDA toolkit.</source>
        <translation>Ohne %1 braucht der andere Rechner ein CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version such as 9.20.</source>
        <translation>„%1“ ist keine Version wie 9.20.</translation>
    </message>
    <message>
        <source>Put %1 in %2, for another machine.</source>
        <extracomment>%1 is a release, and %2 a folder.</extracomment>
        <translation>%1 in %2 ablegen, für einen anderen Rechner.</translation>
    </message>
    <message>
        <source>%1 is in %2 already.</source>
        <translation>%1 liegt schon in %2.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>This list is for %1.</source>
        <translation>Diese Liste gilt für %1.</translation>
    </message>
    <message>
        <source>There are no backups or downloads to delete.</source>
        <translation>Es gibt keine Sicherungen oder Downloads zu löschen.</translation>
    </message>
    <message>
        <source>Delete %1 of backups and downloads, and nothing that is installed.</source>
        <translation>%1 an Sicherungen und Downloads löschen, und nichts, was installiert ist.</translation>
    </message>
    <message>
        <source>There is no change with the ID %1.</source>
        <translation>Es gibt keine Änderung mit der ID %1.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found, so cuDNN needs %1 too.</source>
        <translation>Es wurde kein CUDA-Toolkit gefunden, daher braucht cuDNN auch %1.</translation>
    </message>
    <message>
        <source>The toolkit lacks %1, which cuDNN needs.</source>
        <translation>Dem Toolkit fehlt %1, das cuDNN braucht.</translation>
    </message>
    <message>
        <source>For a machine without a network, download both on another.</source>
        <translation>Laden Sie für einen Rechner ohne Netz beides auf einem anderen herunter.</translation>
    </message>
    <message>
        <source>in %1, and nowhere else</source>
        <extracomment>Ends a sentence such as &quot;Install cuDNN 9.20.0 ...&quot;. %1 is a folder.</extracomment>
        <translation>in %1 und nirgends sonst</translation>
    </message>
    <message>
        <source>Replace %1 for CUDA %2 with %3 for CUDA %4 %5.</source>
        <extracomment>%1 and %3 are releases, %2 and %4 numbers, and %5 says where and for whom.</extracomment>
        <translation>%1 für CUDA %2 durch %3 für CUDA %4 ersetzen, %5.</translation>
    </message>
    <message>
        <source>Install %1 (older) %2, to be used in place of %3.</source>
        <extracomment>%1 is a release, %2 says where and for whom, and %3 is a version.</extracomment>
        <translation>%1 (älter) installieren, %2; es wird statt %3 genutzt.</translation>
    </message>
    <message>
        <source>Install %1 (newer) %2, to be used in place of %3.</source>
        <translation>%1 (neuer) installieren, %2; es wird statt %3 genutzt.</translation>
    </message>
    <message>
        <source>Each terminal or job that is to use it must read its env.sh, or load its module.</source>
        <translation>Jedes Terminal und jeder Job, der es nutzen soll, muss seine env.sh einlesen oder sein Modul laden.</translation>
    </message>
    <message>
        <source>Start %1 as usual. Whatever is running in it must be started again.</source>
        <translation>Starten Sie %1 wie gewohnt. Was darin läuft, muss neu gestartet werden.</translation>
    </message>
    <message>
        <source>Open a new terminal, and start your program there.</source>
        <translation>Öffnen Sie ein neues Terminal und starten Sie Ihr Programm dort.</translation>
    </message>
    <message>
        <source>Start your program as usual.</source>
        <translation>Starten Sie Ihr Programm wie gewohnt.</translation>
    </message>
    <message>
        <source>The benchmark shows how fast the GPU is.</source>
        <translation>Der Benchmark zeigt, wie schnell die GPU ist.</translation>
    </message>
    <message>
        <source>Where there is a GPU, test it too.</source>
        <translation>Testen Sie es auch dort, wo es eine GPU gibt.</translation>
    </message>
    <message>
        <source>Download %1 from %2</source>
        <extracomment>%1 is a release or a package, and %2 a server.</extracomment>
        <translation>%1 von %2 herunterladen</translation>
    </message>
    <message>
        <source>Delete %1 of backups, after which &quot;%2&quot; (%3) can no longer be undone</source>
        <extracomment>%1 is a size, %2 a line of the history, and %3 its ID.</extracomment>
        <translation>%1 an Sicherungen löschen; danach lässt sich „%2“ (%3) nicht mehr rückgängig machen</translation>
    </message>
    <message>
        <source>The earlier &quot;%1&quot; (%2) can then no longer be undone either</source>
        <translation>Auch das frühere „%1“ (%2) lässt sich dann nicht mehr rückgängig machen</translation>
    </message>
    <message>
        <source>Delete %1 of downloads</source>
        <translation>%1 an Downloads löschen</translation>
    </message>
    <message>
        <source>Download its wheel, and put it in your home folder.</source>
        <translation>Sein Wheel herunterladen und in Ihren persönlichen Ordner legen.</translation>
    </message>
    <message>
        <source>Switch to %1 (older), from %2.</source>
        <extracomment>%1 is a release, and %2 a version.</extracomment>
        <translation>Von %2 zu %1 (älter) wechseln.</translation>
    </message>
    <message>
        <source>Switch to %1 (newer), from %2.</source>
        <translation>Von %2 zu %1 (neuer) wechseln.</translation>
    </message>
    <message>
        <source>%1 is %2, not CUDA %3.</source>
        <translation>%1 ist %2, nicht CUDA %3.</translation>
    </message>
    <message>
        <source>Name either the toolkit or the major.</source>
        <translation>Nennen Sie entweder das Toolkit oder die Hauptversion.</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, not for CUDA %3.</source>
        <translation>%1 ist für CUDA %2 gebaut, nicht für CUDA %3.</translation>
    </message>
    <message>
        <source>Leave the major out.</source>
        <translation>Lassen Sie die Hauptversion weg.</translation>
    </message>
    <message>
        <source>No backup is kept. If this replaces or removes a file, it cannot be undone.</source>
        <translation>Es wird keine Sicherung behalten. Wird dabei eine Datei ersetzt oder entfernt, lässt sich das nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The download stays in the cache, until you clean up.</source>
        <translation>Der Download bleibt im Cache, bis Sie aufräumen.</translation>
    </message>
    <message>
        <source>The files are in place, but cuDNN does not work yet.</source>
        <translation>Die Dateien sind installiert, aber cuDNN funktioniert noch nicht.</translation>
    </message>
    <message>
        <source>To cure it, run: cudnn-setup repair</source>
        <translation>Zum Beheben führen Sie aus: cudnn-setup repair</translation>
    </message>
    <message>
        <source>%1 holds another cuDNN, which builds would mix with this one.</source>
        <translation>%1 enthält ein anderes cuDNN, das beim Kompilieren mit diesem vermischt würde.</translation>
    </message>
    <message>
        <source>%1 is a folder of its own, and stays as it is. Have your builds look in %2.</source>
        <translation>%1 ist ein eigener Ordner und bleibt, wie er ist. Lassen Sie Ihre Builds in %2 suchen.</translation>
    </message>
    <message>
        <source>From new terminals, these environments may get this %1 in place of their own: %2. Check them afterwards.</source>
        <extracomment>%1 is a package, and %2 a list of environments.</extracomment>
        <translation>In neuen Terminals erhalten diese Umgebungen womöglich dieses %1 statt ihres eigenen: %2. Prüfen Sie sie anschließend.</translation>
    </message>
    <message>
        <source>%1 in %2 is part of a package.</source>
        <translation>%1 in %2 ist Teil eines Pakets.</translation>
    </message>
    <message>
        <source>Mend the cause and run Repair.</source>
        <translation>Beheben Sie die Ursache und starten Sie die Reparatur.</translation>
    </message>
    <message>
        <source>The backups are gone from %1. If you moved those folders, delete the .cudnn-setup in each.</source>
        <translation>Die Sicherungen liegen nicht mehr in %1. Falls Sie diese Ordner verschoben haben, löschen Sie dort jeweils .cudnn-setup.</translation>
    </message>
    <message>
        <source>This machine uses %1, and has no toolkit of %2.</source>
        <translation>Dieser Rechner verwendet %1 und hat kein Toolkit für %2.</translation>
    </message>
    <message>
        <source>Take the static libraries too</source>
        <translation>Auch die statischen Bibliotheken nehmen</translation>
    </message>
    <message>
        <source>Take the folder to the other machine, and run beside it: cudnn-setup install %1</source>
        <translation>Bringen Sie den Ordner zum anderen Rechner und führen Sie dort im übergeordneten Ordner aus: cudnn-setup install %1</translation>
    </message>
    <message>
        <source>Name its folder with --prefix.</source>
        <translation>Nennen Sie dessen Ordner mit --prefix.</translation>
    </message>
    <message>
        <source>Programs cannot use the GPU.</source>
        <translation>Programme können die GPU nicht nutzen.</translation>
    </message>
    <message>
        <source>It was working in %1.</source>
        <extracomment>%1 is a list of folders.</extracomment>
        <translation>Sie betraf %1.</translation>
    </message>
    <message>
        <source>You chose that copy. It is right for programs that are built for CUDA %1.</source>
        <translation>Sie haben diese Kopie gewählt. Sie passt zu Programmen, die für CUDA %1 gebaut sind.</translation>
    </message>
    <message>
        <source>A change did not finish, so cuDNN could not be checked.</source>
        <translation>Eine Änderung wurde nicht abgeschlossen, daher ließ sich cuDNN nicht prüfen.</translation>
    </message>
    <message>
        <source>Install into that folder again, which replaces what is missing or damaged.</source>
        <translation>Installieren Sie erneut in diesen Ordner; das ersetzt, was fehlt oder beschädigt ist.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n old file(s) from %1</source>
        <translation>
            <numerusform>%n alte Datei aus %1 löschen</numerusform>
            <numerusform>%n alte Dateien aus %1 löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>The machine&apos;s own toolkit is %1. Unless your terminals select %2, a check will find this cuDNN wrong for them.</source>
        <translation>Das Toolkit des Rechners ist %1. Solange Ihre Terminals nicht %2 wählen, meldet eine Prüfung dieses cuDNN als unpassend.</translation>
    </message>
    <message>
        <source>cuDNN also opens libraries in %1, so env.sh and the modulefile add that folder.</source>
        <translation>cuDNN öffnet auch Bibliotheken in %1, daher tragen env.sh und die Moduldatei auch diesen Ordner ein.</translation>
    </message>
    <message>
        <source>No cuDNN %1 is listed for %2 on this processor.</source>
        <translation>Für %2 ist auf diesem Prozessor kein cuDNN %1 aufgeführt.</translation>
    </message>
    <message>
        <source>Only %1 was asked.</source>
        <translation>Gefragt wurde nur %1.</translation>
    </message>
    <message>
        <source>The list of releases shows what fits, if you give it that address too.</source>
        <translation>Die Liste der Versionen zeigt, was passt, wenn Sie auch dort diese Adresse angeben.</translation>
    </message>
    <message>
        <source>Ask an administrator to do it.</source>
        <translation>Bitten Sie einen Administrator darum.</translation>
    </message>
    <message>
        <source>Strike the backups that are gone from History. No space is freed.</source>
        <translation>Die verschwundenen Sicherungen aus dem Verlauf streichen. Es wird kein Platz frei.</translation>
    </message>
    <message>
        <source>%1 is gone. If you moved it, its cuDNN stays there until you uninstall it from that folder.</source>
        <translation>%1 ist nicht mehr da. Falls Sie den Ordner verschoben haben, bleibt sein cuDNN dort, bis Sie es daraus deinstallieren.</translation>
    </message>
    <message>
        <source>An earlier change was interrupted, and must be recovered first.</source>
        <translation>Eine frühere Änderung wurde unterbrochen und muss zuerst bereinigt werden.</translation>
    </message>
    <message>
        <source>The undo of %1 will be finished.</source>
        <extracomment>%1 is what the change was about, such as &quot;cuDNN 9.20.0&quot;.</extracomment>
        <translation>Das Rückgängigmachen von %1 wird abgeschlossen.</translation>
    </message>
    <message>
        <source>What was half done for %1 will be put back. Anything that has been changed since stays.</source>
        <translation>Was für %1 halb erledigt war, wird zurückgenommen. Was seitdem geändert wurde, bleibt.</translation>
    </message>
    <message>
        <source>Nothing was repaired, because NVIDIA&apos;s licence has not been accepted.</source>
        <translation>Es wurde nichts repariert, weil die Lizenz von NVIDIA nicht angenommen wurde.</translation>
    </message>
    <message>
        <source>The files go into the backup, so this can be undone. Cleaning up frees that space.</source>
        <translation>Die Dateien kommen in die Sicherung, sodass sich dies zurücknehmen lässt. Aufräumen gibt den Platz frei.</translation>
    </message>
    <message>
        <source>That was confirmed by importing it, and seeing which files it loaded.</source>
        <translation>Das wurde bestätigt: Es wurde importiert und dabei beobachtet, welche Dateien es lädt.</translation>
    </message>
    <message>
        <source>Open a new terminal, and start your program there. Those that are open now keep their old settings.</source>
        <translation>Öffnen Sie ein neues Terminal und starten Sie Ihr Programm dort. Bereits offene behalten ihre alten Einstellungen.</translation>
    </message>
    <message>
        <source>Copied</source>
        <extracomment>What a button says for a moment, after it has put something on the clipboard.</extracomment>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Of this card&apos;s peak</source>
        <translation>Von der Spitzenleistung</translation>
    </message>
    <message>
        <source>Before, with %1</source>
        <extracomment>These two name the runs of a comparison. %1 is a version of cuDNN.</extracomment>
        <translation>Vorher, mit %1</translation>
    </message>
    <message>
        <source>After, with %1</source>
        <translation>Nachher, mit %1</translation>
    </message>
    <message>
        <source>The other run</source>
        <translation>Der andere Lauf</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>TFLOP/s in %1</source>
        <extracomment>Follows a large figure. %1 is a precision, such as FP16.</extracomment>
        <translation>TFLOP/s in %1</translation>
    </message>
    <message>
        <source>%1 · measured with cuDNN Setup, and checked against the CPU</source>
        <extracomment>%1 is a pass, such as &quot;Forward&quot;.</extracomment>
        <translation>%1 · mit cuDNN Setup gemessen und gegen die CPU geprüft</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Archives to install, or a project, a program or a log to check</source>
        <translation>Archive zum Installieren oder ein Projekt, Programm oder Protokoll zum Prüfen</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparieren…</translation>
    </message>
    <message>
        <source>Not tested yet</source>
        <translation>Noch nicht getestet</translation>
    </message>
    <message>
        <source>No toolkit</source>
        <translation>Kein Toolkit</translation>
    </message>
    <message>
        <source>Needed only to compile</source>
        <translation>Nur zum Kompilieren nötig</translation>
    </message>
    <message>
        <source>For this program</source>
        <translation>Für dieses Programm</translation>
    </message>
    <message numerus="yes">
        <source>%n will fail</source>
        <translation>
            <numerusform>%n scheitert</numerusform>
            <numerusform>%n scheitern</numerusform>
        </translation>
    </message>
    <message>
        <source>Can use it</source>
        <extracomment>Under the heading &quot;Programs&quot;.</extracomment>
        <translation>Finden es</translation>
    </message>
    <message>
        <source>They get cuDNN %1</source>
        <translation>Sie erhalten cuDNN %1</translation>
    </message>
    <message>
        <source>Passed its test</source>
        <translation>Test bestanden</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Switch just for me</source>
        <translation>Nur für mich wechseln</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Wechsel läuft</translation>
    </message>
    <message>
        <source>Switched</source>
        <translation>Gewechselt</translation>
    </message>
    <message>
        <source>Uninstall</source>
        <translation>Deinstallieren</translation>
    </message>
    <message>
        <source>Uninstalling</source>
        <translation>Wird deinstalliert</translation>
    </message>
    <message>
        <source>%1 is uninstalled</source>
        <translation>%1 ist deinstalliert</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The backups were deleted</source>
        <translation>Die Sicherungen wurden gelöscht</translation>
    </message>
    <message>
        <source>The downloads were deleted</source>
        <translation>Die Downloads wurden gelöscht</translation>
    </message>
    <message>
        <source>Delete only mine</source>
        <translation>Nur meine löschen</translation>
    </message>
    <message>
        <source>Cleaned up</source>
        <translation>Aufgeräumt</translation>
    </message>
    <message>
        <source>Make the folder</source>
        <translation>Ordner anlegen</translation>
    </message>
    <message>
        <source>Making links</source>
        <translation>Links werden angelegt</translation>
    </message>
    <message>
        <source>Give your build script this folder: %1</source>
        <translation>Geben Sie Ihrem Build-Skript diesen Ordner: %1</translation>
    </message>
    <message>
        <source>Take %1 to the other machine, and drop it on this window there</source>
        <translation>Bringen Sie %1 zum anderen Rechner und ziehen Sie den Ordner dort auf dieses Fenster</translation>
    </message>
    <message>
        <source>Open link</source>
        <translation>Link öffnen</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Copy the line</source>
        <translation>Zeile kopieren</translation>
    </message>
    <message>
        <source>Copy build flags</source>
        <translation>Build-Optionen kopieren</translation>
    </message>
    <message>
        <source>This is an older release than the one that you have.</source>
        <translation>Diese Version ist älter als die, die Sie haben.</translation>
    </message>
    <message>
        <source>A program that was built for the newer one may stop working.</source>
        <translation>Ein Programm, das für die neuere gebaut wurde, läuft danach vielleicht nicht mehr.</translation>
    </message>
    <message>
        <source>As administrator</source>
        <translation>Als Administrator</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>Noch wurde nichts geändert.</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>Was geändert wurde</translation>
    </message>
    <message>
        <source>Free some space and try again. Cleaning up deletes old backups and downloads.</source>
        <translation>Schaffen Sie Platz und versuchen Sie es erneut. Aufräumen löscht alte Sicherungen und Downloads.</translation>
    </message>
    <message>
        <source>Check who owns it, and its permissions.</source>
        <translation>Prüfen Sie den Eigentümer und die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>No change with the ID %1 is left to undo.</source>
        <translation>Es gibt keine Änderung mit der ID %1, die noch zurückzunehmen wäre.</translation>
    </message>
    <message>
        <source>%1 is in %2, where programs do not look.</source>
        <translation>%1 liegt in %2, wo Programme nicht suchen.</translation>
    </message>
    <message>
        <source>A repair of that program installs its version beside the other.</source>
        <translation>Eine Reparatur dieses Programms installiert seine Version neben der anderen.</translation>
    </message>
    <message>
        <source>Everything that the system could use as its default %1 has been removed.</source>
        <translation>Alles, was das System als Standard für %1 nehmen könnte, wurde entfernt.</translation>
    </message>
    <message>
        <source>%2 leads nowhere: the system&apos;s choice of a default %1 is broken.</source>
        <translation>%2 führt ins Leere: Die Standardwahl des Systems für %1 ist defekt.</translation>
    </message>
    <message>
        <source>%2 does not lead to the system&apos;s default %1.</source>
        <translation>%2 führt nicht zum Standard des Systems für %1.</translation>
    </message>
    <message>
        <source>Make %1 the default.</source>
        <translation>%1 zum Standard machen.</translation>
    </message>
    <message>
        <source>%1 needs %2. That is in %3, where programs do not look.</source>
        <translation>%1 braucht %2. Das liegt in %3, wo Programme nicht suchen.</translation>
    </message>
    <message>
        <source>Have programs look in that folder.</source>
        <translation>Programme in diesem Ordner suchen lassen.</translation>
    </message>
    <message>
        <source>Install or update the NVIDIA driver in Windows, never inside WSL. Then restart WSL from Windows.</source>
        <translation>Installieren oder aktualisieren Sie den NVIDIA-Treiber in Windows, nie in WSL. Starten Sie WSL dann von Windows aus neu.</translation>
    </message>
    <message>
        <source>Start the container with its GPUs.</source>
        <translation>Starten Sie den Container mit seinen GPUs.</translation>
    </message>
    <message>
        <source>Check the GPU in Windows. Then restart WSL from Windows.</source>
        <translation>Prüfen Sie die GPU in Windows. Starten Sie WSL dann von Windows aus neu.</translation>
    </message>
    <message>
        <source>Take that folder off LD_LIBRARY_PATH or out of /etc/ld.so.conf.d, or remove the cuda-compat package.</source>
        <translation>Nehmen Sie diesen Ordner aus LD_LIBRARY_PATH oder /etc/ld.so.conf.d, oder entfernen Sie das Paket cuda-compat.</translation>
    </message>
    <message>
        <source>From the package %1 %2</source>
        <extracomment>Says where a library comes from. %1 is the package&apos;s name, and %2 its version.</extracomment>
        <translation>Aus dem Paket %1 %2</translation>
    </message>
    <message>
        <source>From the NVIDIA driver</source>
        <translation>Vom NVIDIA-Treiber</translation>
    </message>
    <message>
        <source>From the environment itself</source>
        <translation>Aus der Umgebung selbst</translation>
    </message>
    <message>
        <source>From the toolkit %1</source>
        <extracomment>%1 is a toolkit, such as &quot;CUDA 13.0&quot;.</extracomment>
        <translation>Aus dem Toolkit %1</translation>
    </message>
    <message>
        <source>From your home folder</source>
        <translation>Aus Ihrem persönlichen Ordner</translation>
    </message>
    <message>
        <source>From the system</source>
        <translation>Vom System</translation>
    </message>
    <message>
        <source>Not found. The program may do without it.</source>
        <translation>Nicht gefunden. Das Programm kommt vielleicht ohne sie aus.</translation>
    </message>
    <message>
        <source>Not found. It is in %1, where the program does not look.</source>
        <translation>Nicht gefunden. Sie liegt in %1, wo das Programm nicht sucht.</translation>
    </message>
    <message>
        <source>One major version of cuDNN was linked under the name of another.</source>
        <translation>Eine Hauptversion von cuDNN wurde unter dem Namen einer anderen verlinkt.</translation>
    </message>
    <message>
        <source>Make the links that lead programs to the right files.</source>
        <translation>Die Links anlegen, die Programme zu den richtigen Dateien führen.</translation>
    </message>
    <message>
        <source>Let everyone read them, and only their owner change them.</source>
        <translation>Allen das Lesen erlauben und nur dem Eigentümer das Ändern.</translation>
    </message>
    <message>
        <source>cuDNN is built for another major version of CUDA.</source>
        <translation>cuDNN ist für eine andere Hauptversion von CUDA gebaut.</translation>
    </message>
    <message>
        <source>Have programs look in %1.</source>
        <translation>Programme in %1 suchen lassen.</translation>
    </message>
    <message>
        <source>Add %1 as a link, where programs find it.</source>
        <translation>%1 als Link dort anlegen, wo Programme ihn finden.</translation>
    </message>
    <message>
        <source>The program needs another major version of cuDNN than is installed.</source>
        <translation>Das Programm braucht eine andere Hauptversion von cuDNN als die installierte.</translation>
    </message>
    <message>
        <source>The system&apos;s list of libraries was not refreshed after cuDNN was installed.</source>
        <translation>Die Bibliotheksliste des Systems wurde nach der Installation von cuDNN nicht aufgefrischt.</translation>
    </message>
    <message>
        <source>Have programs look in %1 first.</source>
        <translation>Programme zuerst in %1 suchen lassen.</translation>
    </message>
    <message>
        <source>Programs are meant to look in %1, but the system&apos;s list of libraries is out of date.</source>
        <translation>Programme sollen in %1 suchen, aber die Bibliotheksliste des Systems ist veraltet.</translation>
    </message>
    <message>
        <source>Refresh that list.</source>
        <translation>Diese Liste auffrischen.</translation>
    </message>
    <message>
        <source>programs get this one</source>
        <extracomment>Said of the copy of cuDNN that programs get.</extracomment>
        <translation>Programme erhalten dieses</translation>
    </message>
    <message>
        <source>not on the system&apos;s list</source>
        <translation>nicht auf der Liste des Systems</translation>
    </message>
    <message>
        <source>the system&apos;s usual folders</source>
        <translation>die üblichen Ordner des Systems</translation>
    </message>
    <message>
        <source>cuDNN Setup&apos;s own lines in your start-up file name %1, which is gone.</source>
        <translation>Die eigenen Zeilen von cuDNN Setup in Ihrer Startdatei nennen %1, das es nicht mehr gibt.</translation>
    </message>
    <message>
        <source>Take it out of those lines.</source>
        <translation>Es aus diesen Zeilen streichen.</translation>
    </message>
    <message>
        <source>Add that folder in cuDNN Setup&apos;s own lines of your start-up file.</source>
        <translation>Diesen Ordner in den eigenen Zeilen von cuDNN Setup in Ihrer Startdatei ergänzen.</translation>
    </message>
    <message>
        <source>%1 needs %2, and does not find it.</source>
        <translation>%1 braucht %2 und findet es nicht.</translation>
    </message>
    <message>
        <source>Correct the value in a few added lines, since that line cannot be edited safely.</source>
        <translation>Den Wert mit ein paar zusätzlichen Zeilen berichtigen, da sich diese Zeile nicht sicher bearbeiten lässt.</translation>
    </message>
    <message>
        <source>%1 leaves an empty entry in LD_LIBRARY_PATH, so programs load libraries from whatever folder they are started in.</source>
        <translation>%1 lässt in LD_LIBRARY_PATH einen leeren Eintrag. Programme laden daher Bibliotheken aus jedem Ordner, in dem sie gestartet werden.</translation>
    </message>
    <message>
        <source>They are only for compiling. A program that loads one finds no GPU.</source>
        <translation>Sie dienen nur zum Kompilieren. Ein Programm, das einen davon lädt, findet keine GPU.</translation>
    </message>
    <message>
        <source>Programs look in %1, which holds only placeholders for CUDA&apos;s libraries.</source>
        <translation>Programme suchen in %1, wo nur Platzhalter für die Bibliotheken von CUDA liegen.</translation>
    </message>
    <message numerus="yes">
        <source>✓ correct to %n digit(s)</source>
        <extracomment>The GPU&apos;s result agrees with the CPU&apos;s in that many digits.</extracomment>
        <translation>
            <numerusform>✓ auf %n Stelle richtig</numerusform>
            <numerusform>✓ auf %n Stellen richtig</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, limited by the CPU</source>
        <translation>%1, von der CPU gebremst</translation>
    </message>
    <message>
        <source>✗ WRONG: off by %1%, where %2% is allowed</source>
        <translation>✗ FALSCH: %1 % daneben, erlaubt sind %2 %</translation>
    </message>
    <message>
        <source>✗ WRONG: the result is not a number</source>
        <translation>✗ FALSCH: Das Ergebnis ist keine Zahl</translation>
    </message>
    <message>
        <source>It was tested with %1 first on LD_LIBRARY_PATH, since programs do not pick that copy by themselves.</source>
        <translation>Getestet wurde mit %1 vorn in LD_LIBRARY_PATH, da Programme diese Kopie nicht von selbst nehmen.</translation>
    </message>
    <message>
        <source>%1 loads, but cannot prepare its work, so it would fail on a GPU.</source>
        <translation>%1 lädt, kann seine Arbeit aber nicht vorbereiten und würde daher auf einer GPU scheitern.</translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n problem(s)</source>
        <translation>
            <numerusform>%n Problem behoben</numerusform>
            <numerusform>%n Probleme behoben</numerusform>
        </translation>
    </message>
    <message>
        <source>Made a folder of links to %1</source>
        <translation>Ordner mit Links auf %1 angelegt</translation>
    </message>
    <message>
        <source>applied; its backups were deleted</source>
        <translation>angewendet; die Sicherungen wurden gelöscht</translation>
    </message>
    <message>
        <source>applied; its backups take %1</source>
        <translation>angewendet; die Sicherungen belegen %1</translation>
    </message>
    <message>
        <source>applied</source>
        <extracomment>The state of a change that has been made, and not undone.</extracomment>
        <translation>angewendet</translation>
    </message>
    <message>
        <source>Start it from a terminal through cuDNN Setup, which gives it the right cuDNN.</source>
        <translation>Starten Sie es im Terminal über cuDNN Setup, das ihm das richtige cuDNN gibt.</translation>
    </message>
    <message>
        <source>Let the system choose its default %1 automatically (update-alternatives)</source>
        <translation>Das System seinen Standard für %1 automatisch wählen lassen (update-alternatives)</translation>
    </message>
    <message>
        <source>Make %2 the system&apos;s default %1 (update-alternatives)</source>
        <translation>%2 zum Standard des Systems für %1 machen (update-alternatives)</translation>
    </message>
    <message numerus="yes">
        <source>Correct the permissions of %n file(s) or folder(s) in %1</source>
        <translation>
            <numerusform>Zugriffsrechte von %n Datei oder Ordner in %1 berichtigen</numerusform>
            <numerusform>Zugriffsrechte von %n Dateien oder Ordnern in %1 berichtigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Refresh the system&apos;s list of libraries (ldconfig)</source>
        <translation>Die Bibliotheksliste des Systems auffrischen (ldconfig)</translation>
    </message>
    <message>
        <source>cuDNN is covered by NVIDIA&apos;s Software License Agreement. Its text is not at hand here; read it at %1</source>
        <translation>Für cuDNN gilt NVIDIAs Software License Agreement. Der Text liegt hier nicht vor; lesen Sie ihn unter %1</translation>
    </message>
    <message>
        <source>Programs cannot be told to look in %1, because its name contains %2.</source>
        <translation>Programme können nicht angewiesen werden, in %1 zu suchen, weil der Name %2 enthält.</translation>
    </message>
    <message>
        <source>In a terminal, sudo can ask for it.</source>
        <translation>In einem Terminal kann sudo danach fragen.</translation>
    </message>
    <message>
        <source>You have made no change that is left to undo.</source>
        <translation>Sie haben keine Änderung gemacht, die noch zurückzunehmen wäre.</translation>
    </message>
    <message>
        <source>Install it into a folder of its own, which only the programs that you choose will get.</source>
        <translation>Installieren Sie es in einen eigenen Ordner, den nur die Programme Ihrer Wahl erhalten.</translation>
    </message>
    <message>
        <source>Your command</source>
        <extracomment>The subject of a sentence such as &quot;%1 will not run on the GPU.&quot;</extracomment>
        <translation>Ihr Befehl</translation>
    </message>
    <message>
        <source>Make %1 a folder of links to %2, for build scripts.</source>
        <extracomment>%1 is a folder, and %2 a release.</extracomment>
        <translation>%1 als Ordner mit Links auf %2 anlegen, für Build-Skripte.</translation>
    </message>
    <message>
        <source>You are only viewing %1.</source>
        <translation>Sie sehen %1 nur an.</translation>
    </message>
    <message>
        <source>Then add one small .pth file to the environment, which loads the libraries.</source>
        <translation>Dann der Umgebung eine kleine .pth-Datei hinzufügen, die die Bibliotheken lädt.</translation>
    </message>
    <message>
        <source>Have this environment load %1 from %2, by adding one small .pth file to it.</source>
        <translation>Diese Umgebung %1 aus %2 laden lassen, mit einer kleinen zusätzlichen .pth-Datei.</translation>
    </message>
    <message>
        <source>Have this environment load the right libraries, by adding one small .pth file to it.</source>
        <translation>Diese Umgebung die richtigen Bibliotheken laden lassen, mit einer kleinen zusätzlichen .pth-Datei.</translation>
    </message>
    <message>
        <source>An IDE or Jupyter may not find it. Start those from a terminal, or log out and in again if your login file sets the path.</source>
        <translation>Eine IDE oder Jupyter findet es vielleicht nicht. Starten Sie diese aus einem Terminal, oder melden Sie sich neu an, falls Ihre Anmeldedatei den Pfad setzt.</translation>
    </message>
    <message>
        <source>None for this toolkit</source>
        <translation>Keines für dieses Toolkit</translation>
    </message>
    <message>
        <source>No browser was found, so the link was copied.</source>
        <translation>Es wurde kein Browser gefunden, daher wurde der Link kopiert.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>The last command installs what it lacks.</source>
        <translation>Der letzte Befehl installiert, was fehlt.</translation>
    </message>
    <message>
        <source>%1 needs %2, and finds only another version.</source>
        <translation>%1 braucht %2 und findet nur eine andere Version.</translation>
    </message>
    <message>
        <source>cuDNN prepared %1 computations as if there were an %2. Nothing was executed.</source>
        <translation>cuDNN hat %1 Berechnungen vorbereitet, als gäbe es eine %2. Ausgeführt wurde nichts.</translation>
    </message>
    <message>
        <source>Or take the newest file for Linux on %1 from each linked page, put it in %2, and try again.</source>
        <extracomment>%1 is a processor, such as x86_64, and %2 a folder.</extracomment>
        <translation>Oder holen Sie von jeder verlinkten Seite die neueste Datei für Linux auf %1, legen Sie sie in %2 und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA GPU, and so no driver.</source>
        <translation>Dieser Rechner hat keine NVIDIA-GPU und daher keinen Treiber.</translation>
    </message>
    <message>
        <source>Install the package ca-certificates, or name a file of certificates in CURL_CA_BUNDLE.</source>
        <translation>Installieren Sie das Paket ca-certificates, oder nennen Sie in CURL_CA_BUNDLE eine Datei mit Zertifikaten.</translation>
    </message>
    <message>
        <source>User %1, who ran sudo, may not run the programs in %2.</source>
        <translation>Benutzer %1, der sudo aufgerufen hat, darf die Programme in %2 nicht ausführen.</translation>
    </message>
    <message>
        <source>Install cuDNN Setup as that user, and run it without sudo.</source>
        <translation>Installieren Sie cuDNN Setup als dieser Benutzer und starten Sie es ohne sudo.</translation>
    </message>
    <message>
        <source>The password dialog was closed, or the password was wrong. Nothing was changed.</source>
        <translation>Der Passwortdialog wurde geschlossen, oder das Passwort war falsch. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The check at login needs the window, and you have no %1.</source>
        <translation>Die Prüfung bei der Anmeldung braucht das Fenster, und Sie haben kein %1.</translation>
    </message>
    <message>
        <source>Install a package of cuDNN Setup that has the window.</source>
        <translation>Installieren Sie ein Paket von cuDNN Setup, das das Fenster enthält.</translation>
    </message>
    <message>
        <source>The seconds that your shell may take to start</source>
        <translation>Die Sekunden, die Ihre Shell zum Starten brauchen darf</translation>
    </message>
    <message>
        <source>Go ahead although a working environment would break</source>
        <translation>Fortfahren, obwohl eine funktionierende Umgebung danach nicht mehr läuft</translation>
    </message>
    <message>
        <source>Keep the environments that a change would break on the cuDNN that they have (the default)</source>
        <translation>Umgebungen, die nach einer Änderung nicht mehr liefen, bei ihrem bisherigen cuDNN lassen (Standard)</translation>
    </message>
    <message>
        <source>To go ahead all the same, add --no-protect.</source>
        <translation>Um trotzdem fortzufahren, geben Sie --no-protect an.</translation>
    </message>
    <message>
        <source>If it is only slow, give it longer with --shell-timeout.</source>
        <translation>Wenn sie nur langsam ist, geben Sie ihr mit --shell-timeout mehr Zeit.</translation>
    </message>
    <message>
        <source>Some files of these packages were neither the old ones nor the new ones, so they may hold someone&apos;s work. They were moved to %1. Delete that folder once you have looked.</source>
        <translation>Einige Dateien dieser Pakete waren weder die alten noch die neuen und enthalten daher vielleicht jemandes Arbeit. Sie wurden nach %1 verschoben. Löschen Sie diesen Ordner, wenn Sie nachgesehen haben.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The package manager reported success, but did not put %2 into %1.</source>
        <translation>Die Paketverwaltung hat Erfolg gemeldet, aber %2 nicht in %1 abgelegt.</translation>
    </message>
    <message>
        <source>Check whether its settings send packages to another folder.</source>
        <translation>Prüfen Sie, ob ihre Einstellungen Pakete in einen anderen Ordner lenken.</translation>
    </message>
    <message>
        <source>conda reported success, but did not take these packages in %1 back: %2.</source>
        <translation>conda hat Erfolg gemeldet, aber diese Pakete in %1 nicht zurückgesetzt: %2.</translation>
    </message>
    <message>
        <source>Install the releases that are named, and remove the packages that have none.</source>
        <translation>Installieren Sie die genannten Versionen, und entfernen Sie die Pakete, bei denen keine steht.</translation>
    </message>
    <message>
        <source>That can be told once your shell finishes starting.</source>
        <translation>Das lässt sich sagen, sobald Ihre Shell fertig startet.</translation>
    </message>
    <message>
        <source>It is part of the CUDA toolkit.</source>
        <translation>Es gehört zum CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>Something could not be read, so it was not checked.</source>
        <translation>Etwas ließ sich nicht lesen und wurde daher nicht geprüft.</translation>
    </message>
    <message>
        <source>There may be a fault that this check did not see.</source>
        <translation>Es kann einen Fehler geben, den diese Prüfung nicht gesehen hat.</translation>
    </message>
    <message>
        <source>It got as far as %1, line %2, which hangs, exits or waits for an answer.</source>
        <translation>Sie kam bis %1, Zeile %2, die hängt, die Shell beendet oder auf eine Antwort wartet.</translation>
    </message>
    <message>
        <source>%1, or another start-up file, hangs, exits or waits for an answer.</source>
        <translation>%1 oder eine andere Startdatei hängt, beendet die Shell oder wartet auf eine Antwort.</translation>
    </message>
    <message>
        <source>%1 did not answer in time, so no environment there was checked.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet, daher wurde dort keine Umgebung geprüft.</translation>
    </message>
    <message>
        <source>Bring its network mount back, and try again.</source>
        <translation>Stellen Sie das Netzlaufwerk wieder her, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Running it shows what it really loads.</source>
        <translation>Ein Lauf zeigt, was es wirklich lädt.</translation>
    </message>
    <message>
        <source>This would break %1, so a small .pth file keeps it on the cuDNN that it has.</source>
        <translation>Danach liefe %1 nicht mehr, daher hält eine kleine .pth-Datei es bei seinem bisherigen cuDNN.</translation>
    </message>
    <message>
        <source>%1 was asked what it would do, and its answer could not be read: &quot;%2&quot;.</source>
        <translation>%1 wurde gefragt, was es tun würde, und die Antwort ließ sich nicht lesen: „%2“.</translation>
    </message>
    <message>
        <source>Update %1, and repair again.</source>
        <translation>Aktualisieren Sie %1, und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>%1 manages this environment, and cannot be made to use only the index %2.</source>
        <translation>%1 verwaltet diese Umgebung und lässt sich nicht auf den Index %2 beschränken.</translation>
    </message>
    <message>
        <source>Repair again without naming an index, and %1 uses its own sources.</source>
        <translation>Reparieren Sie erneut, ohne einen Index zu nennen; dann nutzt %1 seine eigenen Quellen.</translation>
    </message>
    <message>
        <source>%1 cannot install from that source.</source>
        <translation>%1 kann nicht aus dieser Quelle installieren.</translation>
    </message>
    <message>
        <source>%1 does not say where the package came from.</source>
        <translation>%1 sagt nicht, woher das Paket stammt.</translation>
    </message>
    <message>
        <source>%1 has the address of its index in quotes, so pip cannot use it either.</source>
        <translation>In %1 steht die Adresse des Index in Anführungszeichen, daher kann auch pip sie nicht nutzen.</translation>
    </message>
    <message>
        <source>Take the quotes away.</source>
        <translation>Entfernen Sie die Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged, so that package could not be put back after a change.</source>
        <translation>%1 fehlt oder ist beschädigt, daher ließe sich dieses Paket nach einer Änderung nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Install that package afresh yourself, and repair again.</source>
        <translation>Installieren Sie dieses Paket selbst neu, und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>The packages come from %1, and from no other index.</source>
        <translation>Die Pakete kommen von %1 und von keinem anderen Index.</translation>
    </message>
    <message>
        <source>%1 has no pip, and neither has the Python that it was made from.</source>
        <translation>%1 hat kein pip, und das Python, aus dem es erstellt wurde, auch nicht.</translation>
    </message>
    <message>
        <source>Install uv, or your distribution&apos;s package of pip, and repair again.</source>
        <translation>Installieren Sie uv oder das pip-Paket Ihrer Distribution, und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder that you can write to.</source>
        <translation>Setzen Sie TMPDIR auf einen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>uv&apos;s settings name a target or a prefix, so it would not install into %1.</source>
        <translation>Die Einstellungen von uv nennen ein „target“ oder „prefix“, daher würde es nicht in %1 installieren.</translation>
    </message>
    <message>
        <source>Take that setting out of uv.toml or pyproject.toml, and repair again.</source>
        <translation>Entfernen Sie diese Einstellung aus uv.toml oder pyproject.toml, und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; in %3, and the cure needs %4.</source>
        <translation>%1 hat „%2“ in %3, und die Reparatur braucht %4.</translation>
    </message>
    <message>
        <source>Raise or remove that line, and repair again.</source>
        <translation>Erhöhen Sie die Version in dieser Zeile oder entfernen Sie sie, und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>%1 is not changed, since it would then name that index. The next sync updates it.</source>
        <translation>%1 wird nicht geändert, da es sonst diesen Index nennen würde. Die nächste Synchronisierung aktualisiert es.</translation>
    </message>
    <message>
        <source>it gave no answer in time</source>
        <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>die Abfrage schlug fehl</translation>
    </message>
    <message>
        <source>rpm is not installed</source>
        <translation>rpm ist nicht installiert</translation>
    </message>
    <message>
        <source>The records of %1 could not be read (%2), so it is not known which files belong to packages.</source>
        <extracomment>%1 is a package manager, and %2 the reason.</extracomment>
        <translation>Die Datenbank von %1 ließ sich nicht lesen (%2), daher ist unbekannt, welche Dateien zu Paketen gehören.</translation>
    </message>
    <message>
        <source>Mend those records, and try again. This command shows the fault.</source>
        <translation>Reparieren Sie diese Datenbank, und versuchen Sie es erneut. Dieser Befehl zeigt den Fehler.</translation>
    </message>
    <message>
        <source>Download first, which changes nothing yet</source>
        <translation>Zuerst herunterladen, was noch nichts ändert</translation>
    </message>
    <message>
        <source>Update %1, as the project&apos;s own tool has written it</source>
        <translation>%1 so aktualisieren, wie das Werkzeug des Projekts es geschrieben hat</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>Nothing was found to repair, but not everything could be checked.</source>
        <translation>Es wurde nichts zu reparieren gefunden, aber nicht alles ließ sich prüfen.</translation>
    </message>
    <message>
        <source>This would break %1, which works now and cannot be kept on the cuDNN that it has. Nothing was changed.</source>
        <translation>Danach liefe %1 nicht mehr, das jetzt funktioniert und sich nicht bei seinem bisherigen cuDNN halten lässt. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Install the new cuDNN only for the environment that needs it.</source>
        <translation>Installieren Sie das neue cuDNN nur für die Umgebung, die es braucht.</translation>
    </message>
    <message>
        <source>%1 did not answer in time, so it is not known whether this breaks an environment there.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet, daher ist unbekannt, ob dort danach eine Umgebung nicht mehr läuft.</translation>
    </message>
    <message>
        <source>%1 belongs to another user, as after an install with sudo, so it cannot be changed.</source>
        <translation>%1 gehört einem anderen Benutzer, wie nach einer Installation mit sudo, und lässt sich daher nicht ändern.</translation>
    </message>
    <message>
        <source>Give the whole environment to its owner, and try again.</source>
        <translation>Übertragen Sie die ganze Umgebung ihrem Besitzer, und versuchen Sie es erneut.</translation>
    </message>
    <message numerus="yes">
        <source>%n other cause(s) would fit, but were not found here. --verbose lists them.</source>
        <translation>
            <numerusform>%n weitere Ursache würde passen, wurde hier aber nicht gefunden. --verbose nennt sie.</numerusform>
            <numerusform>%n weitere Ursachen würden passen, wurden hier aber nicht gefunden. --verbose nennt sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its own output says:</source>
        <translation>Seine eigene Ausgabe sagt:</translation>
    </message>
    <message>
        <source>%1 should work on this machine.</source>
        <translation>%1 sollte auf diesem Rechner funktionieren.</translation>
    </message>
    <message>
        <source>%1 suits only some of the GPUs.</source>
        <translation>%1 passt nur zu einem Teil der GPUs.</translation>
    </message>
    <message>
        <source>A test on the GPU settles it.</source>
        <translation>Ein Test auf der GPU klärt das.</translation>
    </message>
    <message>
        <source>%1 runs on %2 from %3, and not on the %4 that it came with.</source>
        <extracomment>%1 is a framework, %2 and %4 are releases, and %3 is a folder.</extracomment>
        <translation>%1 läuft mit %2 aus %3 und nicht mit dem mitgelieferten %4.</translation>
    </message>
    <message>
        <source>Nor does it find %1.</source>
        <extracomment>%1 is a list of libraries.</extracomment>
        <translation>Auch %1 findet es nicht.</translation>
    </message>
    <message>
        <source>The framework failed when it was imported, though its files look right.</source>
        <translation>Das Framework schlug beim Import fehl, obwohl seine Dateien in Ordnung scheinen.</translation>
    </message>
    <message>
        <source>Your programs stop at the same place.</source>
        <translation>Ihre Programme brechen an derselben Stelle ab.</translation>
    </message>
    <message>
        <source>%1 does not load. %2</source>
        <extracomment>%1 is a framework, and %2 a sentence that quotes its error.</extracomment>
        <translation>%1 lässt sich nicht laden. %2</translation>
    </message>
    <message>
        <source>One report says that this cuDNN needs a newer driver.</source>
        <translation>Einem Bericht zufolge braucht dieses cuDNN einen neueren Treiber.</translation>
    </message>
    <message>
        <source>Its files look right, so see whether the driver reports a fault. If not, try another release of cuDNN.</source>
        <translation>Seine Dateien scheinen in Ordnung. Sehen Sie nach, ob der Treiber einen Fehler meldet. Wenn nicht, versuchen Sie eine andere cuDNN-Version.</translation>
    </message>
    <message>
        <source>The GPU had to slow itself down. Check its cooling and its power supply.</source>
        <translation>Die GPU musste sich drosseln. Prüfen Sie ihre Kühlung und ihre Stromversorgung.</translation>
    </message>
    <message numerus="yes">
        <source>Repair of %n problem(s)</source>
        <translation>
            <numerusform>Reparatur von %n Problem</numerusform>
            <numerusform>Reparatur von %n Problemen</numerusform>
        </translation>
    </message>
    <message>
        <source>This would change something that works now: %1</source>
        <translation>Das würde etwas ändern, das jetzt funktioniert: %1</translation>
    </message>
    <message>
        <source>It is the best on offer for %1.</source>
        <translation>Es ist das beste Angebot für %1.</translation>
    </message>
    <message>
        <source>It is the newest for %1 that is known to suit this machine. As for %2: %3</source>
        <translation>Es ist das neueste für %1, das sicher zu diesem Rechner passt. Zu %2: %3</translation>
    </message>
    <message>
        <source>%1 found no NVIDIA driver, so it used no GPU.</source>
        <translation>%1 fand keinen NVIDIA-Treiber und nutzte daher keine GPU.</translation>
    </message>
    <message>
        <source>%1 got every library of CUDA&apos;s that it asked for, but no GPU was seen here.</source>
        <translation>%1 bekam jede CUDA-Bibliothek, die es anforderte, aber hier wurde keine GPU gefunden.</translation>
    </message>
    <message>
        <source>It then failed with status %1.</source>
        <translation>Danach schlug es mit Status %1 fehl.</translation>
    </message>
    <message>
        <source>%1 could not be read to its end: %2.</source>
        <translation>%1 ließ sich nicht bis zum Ende lesen: %2.</translation>
    </message>
    <message>
        <source>Save the log again, or paste the error itself.</source>
        <translation>Speichern Sie das Protokoll erneut, oder fügen Sie den Fehler selbst ein.</translation>
    </message>
    <message>
        <source>%1 is a folder.</source>
        <translation>%1 ist ein Ordner.</translation>
    </message>
    <message>
        <source>Name the log in it.</source>
        <translation>Nennen Sie das Protokoll darin.</translation>
    </message>
    <message>
        <source>According to one unconfirmed report: %1</source>
        <extracomment>%1 is a sentence such as &quot;It needs driver 615 or later, and this machine has 580.&quot;</extracomment>
        <translation>Laut einem unbestätigten Bericht: %1</translation>
    </message>
    <message>
        <source>The whole message shows which package fails. Install that one again.</source>
        <translation>Die ganze Meldung zeigt, welches Paket fehlschlägt. Installieren Sie dieses erneut.</translation>
    </message>
    <message>
        <source>That works for now, but not once that other cuDNN is replaced by an older one.</source>
        <translation>Das funktioniert vorerst, aber nicht mehr, sobald das andere cuDNN durch ein älteres ersetzt wird.</translation>
    </message>
    <message>
        <source>Install the cuDNN in %1 again.</source>
        <translation>Installieren Sie das cuDNN in %1 erneut.</translation>
    </message>
    <message>
        <source>Replace the framework, and go ahead?</source>
        <translation>Das Framework ersetzen und fortfahren?</translation>
    </message>
    <message>
        <source>Replacing the framework has not been agreed to, so nothing was changed.</source>
        <translation>Dem Ersetzen des Frameworks wurde nicht zugestimmt, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Add --replace-framework to agree beforehand.</source>
        <translation>Mit --replace-framework stimmen Sie vorab zu.</translation>
    </message>
    <message>
        <source>It was given no value.</source>
        <translation>Es wurde kein Wert angegeben.</translation>
    </message>
    <message>
        <source>Judge and choose for this GPU of another machine, such as H100</source>
        <translation>Für diese GPU eines anderen Rechners prüfen und wählen, etwa H100</translation>
    </message>
    <message>
        <source>Judge and choose for this driver of another machine, such as 580</source>
        <translation>Für diesen Treiber eines anderen Rechners prüfen und wählen, etwa 580</translation>
    </message>
    <message>
        <source>A copy of PyTorch&apos;s indexes</source>
        <translation>Eine Kopie der Indizes von PyTorch</translation>
    </message>
    <message>
        <source>An environment, a project, a conda name, a notebook, a script or a program</source>
        <translation>Eine Umgebung, ein Projekt, ein conda-Name, ein Notebook, ein Skript oder ein Programm</translation>
    </message>
    <message>
        <source>Install cuDNN or a framework, and verify it</source>
        <translation>cuDNN oder ein Framework installieren und testen</translation>
    </message>
    <message>
        <source>Install the build of torch, jax or another framework that suits the GPU</source>
        <translation>Die zur GPU passende Variante von torch, jax oder einem anderen Framework installieren</translation>
    </message>
    <message>
        <source>not named</source>
        <extracomment>Said of the NVIDIA driver of another machine.</extracomment>
        <translation>nicht genannt</translation>
    </message>
    <message>
        <source>of another machine</source>
        <translation>eines anderen Rechners</translation>
    </message>
    <message>
        <source>The framework stays as it is. The rest can still be repaired.</source>
        <translation>Das Framework bleibt, wie es ist. Der Rest kann trotzdem repariert werden.</translation>
    </message>
    <message>
        <source>Repair asks before it replaces the framework. In a script, add --replace-framework.</source>
        <translation>Die Reparatur fragt, bevor sie das Framework ersetzt. Fügen Sie in einem Skript --replace-framework hinzu.</translation>
    </message>
    <message>
        <source>To judge and choose for another machine, name its GPU with --for-gpu, and its driver with --for-driver.</source>
        <translation>Um für einen anderen Rechner zu prüfen und zu wählen, nennen Sie seine GPU mit --for-gpu und seinen Treiber mit --for-driver.</translation>
    </message>
    <message>
        <source>For another machine</source>
        <translation>Für einen anderen Rechner</translation>
    </message>
    <message>
        <source>Such as H100, RTX 4090 or 8.9</source>
        <translation>Etwa H100, RTX 4090 oder 8.9</translation>
    </message>
    <message>
        <source>Such as 580 or 550.144.03</source>
        <translation>Etwa 580 oder 550.144.03</translation>
    </message>
    <message>
        <source>&amp;Driver</source>
        <translation>&amp;Treiber</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Check for it</source>
        <translation>&amp;Dafür prüfen</translation>
    </message>
    <message>
        <source>Name the GPU and the driver that your program will run on, as on a cluster&apos;s compute node. Checks, repairs and installs then choose for those.</source>
        <translation>Nennen Sie die GPU und den Treiber, auf denen Ihr Programm laufen wird, etwa die eines Rechenknotens im Cluster. Prüfungen, Reparaturen und Installationen wählen dann dafür.</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>Nicht genannt</translation>
    </message>
    <message>
        <source>Of another machine</source>
        <translation>Eines anderen Rechners</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no version of NVIDIA&apos;s driver.</source>
        <translation>„%1“ ist keine Version des NVIDIA-Treibers.</translation>
    </message>
    <message>
        <source>Give what nvidia-smi shows as Driver Version there, such as 580 or 550.144.03.</source>
        <translation>Geben Sie an, was nvidia-smi dort als Driver Version zeigt, etwa 580 oder 550.144.03.</translation>
    </message>
    <message>
        <source>See what nvidia-smi shows on that machine.</source>
        <translation>Sehen Sie nach, was nvidia-smi auf jenem Rechner zeigt.</translation>
    </message>
    <message>
        <source>The %1 needs driver %2 or later, so it cannot have %3.</source>
        <translation>Die %1 braucht Treiber %2 oder neuer und kann daher nicht %3 haben.</translation>
    </message>
    <message>
        <source>The last driver for the %1 is %2, so it cannot have %3.</source>
        <translation>Der letzte Treiber für die %1 ist %2, sie kann daher nicht %3 haben.</translation>
    </message>
    <message>
        <source>sm_%1%2 GPU</source>
        <extracomment>A GPU that is known only by its compute capability, as in &quot;has no code for the sm_89 GPU&quot;.</extracomment>
        <translation>sm_%1%2-GPU</translation>
    </message>
    <message>
        <source>No GPU is known by the name &quot;%1&quot;.</source>
        <translation>Unter dem Namen „%1“ ist keine GPU bekannt.</translation>
    </message>
    <message>
        <source>Give a name such as H100 or RTX 4090, or a compute capability such as 8.9. That machine shows both.</source>
        <translation>Geben Sie einen Namen wie H100 oder RTX 4090 oder eine Compute Capability wie 8.9 an. Jener Rechner zeigt beides.</translation>
    </message>
    <message>
        <source>It needs driver %1 or later, and that machine has %2.</source>
        <translation>Es braucht Treiber %1 oder neuer, und jener Rechner hat %2.</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, which is not installed. It went on without %3.</source>
        <translation>%1 ist für CUDA %2 gebaut, das nicht installiert ist. Es lief ohne %3 weiter.</translation>
    </message>
    <message>
        <source>Install its build for %1, or install CUDA %2 beside that.</source>
        <translation>Installieren Sie seine Variante für %1, oder installieren Sie daneben CUDA %2.</translation>
    </message>
    <message>
        <source>Install CUDA %1 for it.</source>
        <translation>Installieren Sie dafür CUDA %1.</translation>
    </message>
    <message>
        <source>A compiled package has no code for this GPU, or was built for another release of the framework.</source>
        <translation>Ein kompiliertes Paket hat keinen Code für diese GPU oder wurde für eine andere Version des Frameworks gebaut.</translation>
    </message>
    <message>
        <source>A program stops when it imports or uses that package.</source>
        <translation>Ein Programm bricht ab, wenn es dieses Paket importiert oder benutzt.</translation>
    </message>
    <message>
        <source>%1 was built for another release of PyTorch: it calls %2, which %3 lacks.</source>
        <translation>%1 wurde für eine andere Version von PyTorch gebaut: Es ruft %2 auf, was %3 fehlt.</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, and %3 beside it for CUDA %4.</source>
        <translation>%1 ist für CUDA %2 gebaut, und %3 daneben für CUDA %4.</translation>
    </message>
    <message>
        <source>%1 has no code for the %2 (compute capability %3), only for %4.</source>
        <translation>%1 hat keinen Code für die %2 (Compute Capability %3), nur für %4.</translation>
    </message>
    <message>
        <source>Build it again in this environment.</source>
        <translation>Bauen Sie es in dieser Umgebung neu.</translation>
    </message>
    <message>
        <source>Have %1 install the %2 that goes with %3.</source>
        <translation>%1 das %2 installieren lassen, das zu %3 gehört.</translation>
    </message>
    <message>
        <source>Have %1 install a build of %2 that suits the %3.</source>
        <extracomment>%1 is a package manager, %2 a framework, and %3 such as &quot;NVIDIA V100 with driver 580&quot;.</extracomment>
        <translation>%1 eine Variante von %2 installieren lassen, die hierzu passt: %3.</translation>
    </message>
    <message>
        <source>Install a build of it that suits this GPU and driver.</source>
        <translation>Installieren Sie eine Variante davon, die zu dieser GPU und diesem Treiber passt.</translation>
    </message>
    <message>
        <source>Update the driver of that machine.</source>
        <translation>Aktualisieren Sie den Treiber jenes Rechners.</translation>
    </message>
    <message>
        <source>Or keep this build:</source>
        <translation>Oder behalten Sie diese Variante:</translation>
    </message>
    <message>
        <source>Have %1 install a build of %2 for CUDA %3.</source>
        <translation>%1 eine Variante von %2 für CUDA %3 installieren lassen.</translation>
    </message>
    <message>
        <source>It fails on that GPU, and works on the others.</source>
        <translation>Es scheitert auf dieser GPU und läuft auf den anderen.</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s container of it, or build it from source.</source>
        <translation>Nehmen Sie NVIDIAs Container dafür, oder bauen Sie es aus dem Quelltext.</translation>
    </message>
    <message>
        <source>No ready-made build of %1 uses a GPU on this processor.</source>
        <translation>Keine fertige Variante von %1 nutzt auf diesem Prozessor eine GPU.</translation>
    </message>
    <message>
        <source>No ready-made build of %1 is known for the %2.</source>
        <extracomment>%1 is a framework, and %2 such as &quot;NVIDIA V100 with driver 580&quot;.</extracomment>
        <translation>Hierfür ist keine fertige Variante von %1 bekannt: %2.</translation>
    </message>
    <message>
        <source>A Jupyter kernel starts a Python that is gone, or not the project&apos;s.</source>
        <translation>Ein Jupyter-Kernel startet ein Python, das nicht mehr da ist oder nicht zum Projekt gehört.</translation>
    </message>
    <message>
        <source>A notebook does not get the packages that you installed for it.</source>
        <translation>Ein Notebook bekommt nicht die Pakete, die Sie dafür installiert haben.</translation>
    </message>
    <message>
        <source>The Jupyter kernel &quot;%1&quot; starts %2, which is gone.</source>
        <translation>Der Jupyter-Kernel „%1“ startet %2, das nicht mehr da ist.</translation>
    </message>
    <message>
        <source>Remove that kernel, and choose another for its notebooks.</source>
        <translation>Entfernen Sie diesen Kernel, und wählen Sie für seine Notebooks einen anderen.</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; of %2 runs in %3, and not in the project&apos;s %4.</source>
        <translation>Der Kernel „%1“ von %2 läuft in %3 und nicht in %4 des Projekts.</translation>
    </message>
    <message>
        <source>If the project&apos;s is meant, add a kernel for it, and choose that.</source>
        <translation>Ist die des Projekts gemeint, legen Sie dafür einen Kernel an und wählen Sie ihn.</translation>
    </message>
    <message>
        <source>Nothing that %1 lists has been installed for %2.</source>
        <translation>Nichts von dem, was %1 aufführt, ist für %2 installiert.</translation>
    </message>
    <message>
        <source>Sync the project first.</source>
        <translation>Synchronisieren Sie zuerst das Projekt.</translation>
    </message>
    <message>
        <source>Have that kernel start the project&apos;s environment.</source>
        <translation>Lassen Sie diesen Kernel die Umgebung des Projekts starten.</translation>
    </message>
    <message>
        <source>%1 and later</source>
        <extracomment>%1 is a compute capability.</extracomment>
        <translation>%1 und neuer</translation>
    </message>
    <message>
        <source>driver %1</source>
        <translation>Treiber %1</translation>
    </message>
    <message>
        <source>%1 with driver %2</source>
        <extracomment>%1 names GPUs.</extracomment>
        <translation>%1 mit Treiber %2</translation>
    </message>
    <message>
        <source>The project&apos;s dependencies are not listed in its pyproject.toml.</source>
        <translation>Die Abhängigkeiten des Projekts stehen nicht in seiner pyproject.toml.</translation>
    </message>
    <message>
        <source>Ask for %1 where they are, and sync.</source>
        <translation>Verlangen Sie %1 dort, wo sie stehen, und synchronisieren Sie.</translation>
    </message>
    <message>
        <source>The project chooses its build of %1 by an extra or a group.</source>
        <translation>Das Projekt wählt seine Variante von %1 über ein Extra oder eine Gruppe.</translation>
    </message>
    <message>
        <source>Sync with one that gives %1, or add such a one.</source>
        <translation>Synchronisieren Sie mit einem, das %1 liefert, oder fügen Sie ein solches hinzu.</translation>
    </message>
    <message>
        <source>The index&apos;s login is not written into the project. To sync, set %1 and %2.</source>
        <translation>Die Anmeldung des Index wird nicht ins Projekt geschrieben. Setzen Sie zum Synchronisieren %1 und %2.</translation>
    </message>
    <message>
        <source>The channels have no other build of %1 that fits the environment and the %2.</source>
        <translation>Die Kanäle haben keine andere Variante von %1, die zur Umgebung und hierzu passt: %2.</translation>
    </message>
    <message>
        <source>Line %1 of %2, &quot;%3&quot;, could bring another build back.</source>
        <translation>Zeile %1 von %2, „%3“, könnte eine andere Variante zurückbringen.</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Make it &quot;%1&quot;.</source>
        <translation>Ändern Sie sie in „%1“.</translation>
    </message>
    <message>
        <source>Also add the line &quot;%1&quot;.</source>
        <translation>Fügen Sie außerdem die Zeile „%1“ hinzu.</translation>
    </message>
    <message>
        <source>%1 is written in a way that cannot be edited safely from here.</source>
        <translation>%1 ist so geschrieben, dass es sich von hier aus nicht sicher bearbeiten lässt.</translation>
    </message>
    <message>
        <source>Write each of its dependencies and sources on one line, and try again.</source>
        <translation>Schreiben Sie jede seiner Abhängigkeiten und Quellen in eine Zeile, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Make the virtual environment %1</source>
        <translation>Die virtuelle Umgebung %1 anlegen</translation>
    </message>
    <message>
        <source>%1 would suit, but %2 %3 asks for %4.</source>
        <translation>%1 würde passen, aber %2 %3 verlangt %4.</translation>
    </message>
    <message>
        <source>Upgrade or uninstall %1, and try again.</source>
        <translation>Aktualisieren oder deinstallieren Sie %1, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The indexes have no %1 that goes with %2.</source>
        <translation>Die Indizes haben kein %1, das zu %2 gehört.</translation>
    </message>
    <message>
        <source>Uninstall %1, and try again.</source>
        <translation>Deinstallieren Sie %1, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 %2 was passed over: it is not known which GPUs it serves, and its index gives no parts of files.</source>
        <translation>%1 %2 wurde übergangen: Es ist nicht bekannt, welche GPUs es bedient, und sein Index liefert keine Teile von Dateien.</translation>
    </message>
    <message>
        <source>So this is the best build of %1 in the usual index.</source>
        <translation>Daher ist dies die beste Variante von %1 im üblichen Index.</translation>
    </message>
    <message>
        <source>So the release was chosen by what PyPI is known to have.</source>
        <translation>Daher wurde die Version danach gewählt, was PyPI bekanntlich hat.</translation>
    </message>
    <message>
        <source>The index %1 is used for %2.</source>
        <translation>Für %2 wird der Index %1 benutzt.</translation>
    </message>
    <message>
        <source>No build serves all of the GPUs. This one has no code for the %1.</source>
        <translation>Keine Variante bedient alle GPUs. Diese hat keinen Code für die %1.</translation>
    </message>
    <message>
        <source>The driver is not known. This build needs one that supports CUDA %1.</source>
        <translation>Der Treiber ist nicht bekannt. Diese Variante braucht einen, der CUDA %1 unterstützt.</translation>
    </message>
    <message>
        <source>The indexes have no build of %1 for this Python (%2) and the %3.</source>
        <extracomment>%1 is a framework, %2 a Python such as cp311, and %3 such as &quot;NVIDIA V100 with driver 580&quot;.</extracomment>
        <translation>Die Indizes haben keine Variante von %1 für dieses Python (%2) und hierfür: %3.</translation>
    </message>
    <message>
        <source>Check the addresses of the indexes, or use another release of Python.</source>
        <translation>Prüfen Sie die Adressen der Indizes, oder nehmen Sie eine andere Version von Python.</translation>
    </message>
    <message>
        <source>Looking for builds of %1</source>
        <translation>Varianten von %1 werden gesucht</translation>
    </message>
    <message>
        <source>%1 is no notebook that Jupyter could open.</source>
        <translation>%1 ist kein Notebook, das Jupyter öffnen könnte.</translation>
    </message>
    <message>
        <source>Save it again from Jupyter, or name its environment.</source>
        <translation>Speichern Sie es erneut aus Jupyter, oder nennen Sie seine Umgebung.</translation>
    </message>
    <message>
        <source>%1 asks for the kernel &quot;%2&quot;, which is not installed.</source>
        <translation>%1 verlangt den Kernel „%2“, der nicht installiert ist.</translation>
    </message>
    <message>
        <source>Choose a kernel for it in Jupyter, and save it.</source>
        <translation>Wählen Sie in Jupyter einen Kernel dafür, und speichern Sie es.</translation>
    </message>
    <message>
        <source>Choose one of these in Jupyter, and save it: %1.</source>
        <translation>Wählen Sie in Jupyter einen von diesen, und speichern Sie es: %1.</translation>
    </message>
    <message>
        <source>The kernel &quot;%1&quot; starts %2, so its Python is not known.</source>
        <translation>Der Kernel „%1“ startet %2, daher ist sein Python nicht bekannt.</translation>
    </message>
    <message>
        <source>Check the environment that it runs in.</source>
        <translation>Prüfen Sie die Umgebung, in der er läuft.</translation>
    </message>
    <message>
        <source>%1 has no environment to run in.</source>
        <translation>%1 hat keine Umgebung, in der es laufen kann.</translation>
    </message>
    <message>
        <source>%1 runs in %2.</source>
        <translation>%1 läuft in %2.</translation>
    </message>
    <message>
        <source>That was judged for another machine: %1.</source>
        <extracomment>%1 is such as &quot;V100 with driver 580&quot;.</extracomment>
        <translation>Das wurde für einen anderen Rechner beurteilt: %1.</translation>
    </message>
    <message>
        <source>That was judged for another machine, whose driver was not named: %1.</source>
        <translation>Das wurde für einen anderen Rechner beurteilt, dessen Treiber nicht genannt wurde: %1.</translation>
    </message>
    <message>
        <source>No framework is known by the name &quot;%1&quot;.</source>
        <translation>Unter dem Namen „%1“ ist kein Framework bekannt.</translation>
    </message>
    <message>
        <source>Name one of these: %1.</source>
        <translation>Nennen Sie eines von diesen: %1.</translation>
    </message>
    <message>
        <source>%1 is there already, and is no working environment of yours.</source>
        <translation>%1 gibt es schon, und es ist keine funktionierende Umgebung von Ihnen.</translation>
    </message>
    <message>
        <source>Move it away, and try again.</source>
        <translation>Verschieben Sie es, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>No Python was found to make an environment from.</source>
        <translation>Es wurde kein Python gefunden, aus dem sich eine Umgebung anlegen ließe.</translation>
    </message>
    <message>
        <source>Install python3 first.</source>
        <translation>Installieren Sie zuerst python3.</translation>
    </message>
    <message>
        <source>No GPU was found to choose a build of %1 for.</source>
        <translation>Es wurde keine GPU gefunden, für die sich eine Variante von %1 wählen ließe.</translation>
    </message>
    <message>
        <source>Install %1 in %2, for the %3.</source>
        <extracomment>%1 is a framework, %2 an environment, and %3 such as &quot;NVIDIA V100 with driver 580&quot;.</extracomment>
        <translation>%1 in %2 installieren, für: %3.</translation>
    </message>
    <message>
        <source>Make the environment %2, and install %1 in it, for the %3.</source>
        <translation>Die Umgebung %2 anlegen und %1 darin installieren, für: %3.</translation>
    </message>
    <message>
        <source>Activate the environment in each terminal that is to use it.</source>
        <translation>Aktivieren Sie die Umgebung in jedem Terminal, das sie benutzen soll.</translation>
    </message>
    <message>
        <source>conda&apos;s channels have no build of %1 for a GPU.</source>
        <translation>Die Kanäle von conda haben keine Variante von %1 für eine GPU.</translation>
    </message>
    <message>
        <source>conda&apos;s channels do not say which GPUs a build has code for. It was chosen by its CUDA, and is checked afterwards.</source>
        <translation>Die Kanäle von conda sagen nicht, für welche GPUs eine Variante Code hat. Sie wurde nach ihrem CUDA gewählt und wird danach geprüft.</translation>
    </message>
    <message>
        <source>This replaces %1 %2 with %3 %4.</source>
        <extracomment>%1 and %3 are packages, and %2 and %4 their versions.</extracomment>
        <translation>Das ersetzt %1 %2 durch %3 %4.</translation>
    </message>
    <message>
        <source>This breaks %1, which is compiled for the old build.</source>
        <translation>Das macht %1 unbrauchbar, das für die alte Variante kompiliert ist.</translation>
    </message>
    <message>
        <source>%1 has no code for the %2 either.</source>
        <translation>%1 hat ebenfalls keinen Code für die %2.</translation>
    </message>
    <message>
        <source>Build it again afterwards.</source>
        <translation>Bauen Sie es danach neu.</translation>
    </message>
    <message>
        <source>%1 is built for CUDA %2, and may stop working beside a build for CUDA %3. The check afterwards will tell.</source>
        <translation>%1 ist für CUDA %2 gebaut und läuft neben einer Variante für CUDA %3 vielleicht nicht mehr. Die Prüfung danach zeigt es.</translation>
    </message>
    <message>
        <source>Nothing was repaired, because replacing the framework has not been agreed to.</source>
        <translation>Nichts wurde repariert, weil dem Ersetzen des Frameworks nicht zugestimmt wurde.</translation>
    </message>
    <message>
        <source>The packages that go with this build are installed already.</source>
        <translation>Die Pakete, die zu dieser Variante gehören, sind schon installiert.</translation>
    </message>
    <message>
        <source>%1 is no kernel that Jupyter could start.</source>
        <translation>%1 ist kein Kernel, den Jupyter starten könnte.</translation>
    </message>
    <message>
        <source>Correct that file, or install the kernel afresh.</source>
        <translation>Korrigieren Sie diese Datei, oder installieren Sie den Kernel neu.</translation>
    </message>
    <message>
        <source>Add a CUDA compiler with its headers and cuBLAS, which needs no root</source>
        <translation>Einen CUDA-Compiler samt Headern und cuBLAS hinzufügen, ohne root</translation>
    </message>
    <message>
        <source>To cure it, have Repair watch the build, as in: cudnn-setup repair -- make</source>
        <translation>Lassen Sie zum Beheben die Reparatur den Build beobachten, etwa so: cudnn-setup repair -- make</translation>
    </message>
    <message>
        <source>%1 (what builds get)</source>
        <translation>%1 (das bekommen Builds)</translation>
    </message>
    <message>
        <source>The linker does not look in %1, where %2 is.</source>
        <translation>Der Linker sucht nicht in %1, wo %2 liegt.</translation>
    </message>
    <message>
        <source>The compiler does not look in %1, which has the headers of %2.</source>
        <translation>Der Compiler sucht nicht in %1, wo die Header von %2 liegen.</translation>
    </message>
    <message>
        <source>Add cuDNN&apos;s folders to the paths that compilers read.</source>
        <translation>Die Ordner von cuDNN in die Pfade aufnehmen, die Compiler lesen.</translation>
    </message>
    <message>
        <source>Add that folder to the paths that compilers read.</source>
        <translation>Diesen Ordner in die Pfade aufnehmen, die Compiler lesen.</translation>
    </message>
    <message>
        <source>The build finds no CUDA compiler, or not all of CUDA&apos;s headers.</source>
        <translation>Der Build findet keinen CUDA-Compiler oder nicht alle Header von CUDA.</translation>
    </message>
    <message>
        <source>Nothing can be compiled for the GPU.</source>
        <translation>Für die GPU lässt sich nichts kompilieren.</translation>
    </message>
    <message>
        <source>The build&apos;s nvcc does not suit its framework, its GPU or the driver.</source>
        <translation>Das nvcc des Builds passt nicht zum Framework, zur GPU oder zum Treiber.</translation>
    </message>
    <message>
        <source>The build stops, or what it makes does not run.</source>
        <translation>Der Build bricht ab, oder sein Ergebnis läuft nicht.</translation>
    </message>
    <message>
        <source>nvcc does not work with this machine&apos;s gcc or glibc.</source>
        <translation>nvcc funktioniert nicht mit dem gcc oder der glibc dieses Rechners.</translation>
    </message>
    <message>
        <source>The package is built in an empty environment, where it cannot import PyTorch.</source>
        <translation>Das Paket wird in einer leeren Umgebung gebaut, in der es PyTorch nicht importieren kann.</translation>
    </message>
    <message>
        <source>The build stops before it compiles anything.</source>
        <translation>Der Build bricht ab, bevor er etwas kompiliert.</translation>
    </message>
    <message>
        <source>Builds find no CUDA compiler (nvcc).</source>
        <translation>Builds finden keinen CUDA-Compiler (nvcc).</translation>
    </message>
    <message>
        <source>This environment has %1 in its wheels, but builds do not find it there.</source>
        <translation>Diese Umgebung hat %1 in ihren Wheels, aber Builds finden es dort nicht.</translation>
    </message>
    <message>
        <source>%1 has no CUDA compiler (bin/nvcc).</source>
        <translation>%1 hat keinen CUDA-Compiler (bin/nvcc).</translation>
    </message>
    <message>
        <source>The package was built in an empty environment, so it could not import your %1.</source>
        <translation>Das Paket wurde in einer leeren Umgebung gebaut und konnte daher Ihr %1 nicht importieren.</translation>
    </message>
    <message>
        <source>Add %1 to the command that installs it.</source>
        <translation>Ergänzen Sie den Installationsbefehl um %1.</translation>
    </message>
    <message>
        <source>Build it in the environment itself.</source>
        <translation>Bauen Sie es in der Umgebung selbst.</translation>
    </message>
    <message>
        <source>Have this environment&apos;s builds take %1 in %2.</source>
        <translation>Die Builds dieser Umgebung %1 in %2 verwenden lassen.</translation>
    </message>
    <message>
        <source>Put %1, which has %2, first on PATH.</source>
        <translation>%1, wo %2 liegt, an den Anfang von PATH setzen.</translation>
    </message>
    <message>
        <source>Have nvcc use %1, through NVCC_CCBIN.</source>
        <translation>nvcc über NVCC_CCBIN %1 verwenden lassen.</translation>
    </message>
    <message>
        <source>Install the toolkit of CUDA %1 from NVIDIA.</source>
        <translation>Installieren Sie das Toolkit für CUDA %1 von NVIDIA.</translation>
    </message>
    <message>
        <source>Take cuda-nvcc from conda-forge, which brings the headers of an older glibc.</source>
        <translation>Nehmen Sie cuda-nvcc von conda-forge; es bringt die Header einer älteren glibc mit.</translation>
    </message>
    <message>
        <source>To compile, install a compiler that fits. That needs no root.</source>
        <translation>Installieren Sie zum Kompilieren einen passenden Compiler. Das geht ohne root.</translation>
    </message>
    <message>
        <source>Install a compiler of CUDA %1 in your home folder.</source>
        <translation>Einen Compiler für CUDA %1 in Ihrem persönlichen Ordner installieren.</translation>
    </message>
    <message>
        <source>Install a compiler of CUDA %1 for this environment.</source>
        <translation>Einen Compiler für CUDA %1 für diese Umgebung installieren.</translation>
    </message>
    <message>
        <source>Your %1 names it. Set that to a toolkit that fits.</source>
        <translation>Ihr %1 verweist darauf. Setzen Sie es auf ein passendes Toolkit.</translation>
    </message>
    <message>
        <source>Your %1 names it. Without that, builds get this environment&apos;s own.</source>
        <translation>Ihr %1 verweist darauf. Ohne diese Variable bekommen Builds den Compiler dieser Umgebung.</translation>
    </message>
    <message>
        <source>Your %1 names it. Without that, Repair can give the build a compiler.</source>
        <translation>Ihr %1 verweist darauf. Ohne diese Variable kann die Reparatur dem Build einen Compiler geben.</translation>
    </message>
    <message>
        <source>Your NVCC_CCBIN names that gcc.</source>
        <translation>Ihr NVCC_CCBIN verweist auf dieses gcc.</translation>
    </message>
    <message>
        <source>Only this terminal has it on PATH. Unload its module, or leave its environment.</source>
        <translation>Nur dieses Terminal hat es im PATH. Entladen Sie sein Modul oder verlassen Sie seine Umgebung.</translation>
    </message>
    <message>
        <source>%1 does not start.</source>
        <translation>%1 startet nicht.</translation>
    </message>
    <message>
        <source>The wheels that make up %1 are of different releases: %2.</source>
        <translation>Die Wheels, aus denen %1 besteht, gehören zu verschiedenen Versionen: %2.</translation>
    </message>
    <message>
        <source>Builds get %1, but %2 is built for CUDA %3.</source>
        <extracomment>%1 is a compiler with its folder, and %2 a framework or a cuDNN.</extracomment>
        <translation>Builds bekommen %1, aber %2 ist für CUDA %3 gebaut.</translation>
    </message>
    <message>
        <source>%1 cannot compile for the %2.</source>
        <translation>%1 kann nicht für die %2 kompilieren.</translation>
    </message>
    <message>
        <source>The build asks for compute capability %1, which %2 cannot compile for.</source>
        <translation>Der Build verlangt Compute Capability %1, für die %2 nicht kompilieren kann.</translation>
    </message>
    <message>
        <source>Take that architecture off the build&apos;s list.</source>
        <translation>Streichen Sie diese Architektur aus der Liste des Builds.</translation>
    </message>
    <message>
        <source>Build for your own GPU alone, with %1.</source>
        <translation>Bauen Sie nur für Ihre eigene GPU, mit %1.</translation>
    </message>
    <message>
        <source>%1 does not work with this system&apos;s glibc %2.</source>
        <translation>%1 funktioniert nicht mit der glibc %2 dieses Systems.</translation>
    </message>
    <message>
        <source>%1 is newer than the driver, whose CUDA is %2.</source>
        <translation>%1 ist neuer als der Treiber, dessen CUDA %2 ist.</translation>
    </message>
    <message>
        <source>Update the driver, to run here what it builds.</source>
        <translation>Aktualisieren Sie den Treiber, damit das Gebaute hier läuft.</translation>
    </message>
    <message>
        <source>%1 needs gcc and g++, and finds none.</source>
        <translation>%1 braucht gcc und g++ und findet keines.</translation>
    </message>
    <message>
        <source>%1 takes gcc only up to %2, and gets %3.</source>
        <translation>%1 nimmt gcc nur bis Version %2, bekommt aber %3.</translation>
    </message>
    <message>
        <source>%1 does not look in this environment&apos;s wheels, which have the headers and libraries of cuDNN and CUDA.</source>
        <translation>%1 sucht nicht in den Wheels dieser Umgebung, in denen die Header und Bibliotheken von cuDNN und CUDA liegen.</translation>
    </message>
    <message>
        <source>%1 compiles while it runs, and finds no %2.</source>
        <translation>%1 kompiliert zur Laufzeit und findet %2 nicht.</translation>
    </message>
    <message>
        <source>%1 compiles with the ptxas of CUDA %2, and the %3 needs that of %4.</source>
        <translation>%1 kompiliert mit dem ptxas von CUDA %2, die %3 braucht aber das von %4.</translation>
    </message>
    <message>
        <source>The framework asks for that very release, so upgrade the framework.</source>
        <translation>Das Framework verlangt genau diese Version. Aktualisieren Sie daher das Framework.</translation>
    </message>
    <message>
        <source>Programs stop at the first operation that needs it, such as an optimizer&apos;s step.</source>
        <translation>Programme brechen bei der ersten Operation ab, die es braucht, etwa beim Schritt eines Optimierers.</translation>
    </message>
    <message>
        <source>Put back what the toolkit beside cuDNN has lost.</source>
        <translation>Wiederherstellen, was dem Toolkit neben cuDNN fehlt.</translation>
    </message>
    <message>
        <source>Install cuDNN and a compiler of CUDA %1 in your home folder.</source>
        <translation>cuDNN und einen Compiler für CUDA %1 in Ihrem persönlichen Ordner installieren.</translation>
    </message>
    <message>
        <source>Install gcc and g++ %1, or an older release, beside it.</source>
        <translation>Installieren Sie daneben gcc und g++ %1 oder eine ältere Version.</translation>
    </message>
    <message>
        <source>Install gcc and g++.</source>
        <translation>Installieren Sie gcc und g++.</translation>
    </message>
    <message>
        <source>Install PyTorch first, and then that package with %1.</source>
        <translation>Installieren Sie zuerst PyTorch und dann dieses Paket mit %1.</translation>
    </message>
    <message>
        <source>Take that architecture off the build&apos;s list, or use an nvcc that knows it.</source>
        <translation>Streichen Sie diese Architektur aus der Liste des Builds oder nehmen Sie ein nvcc, das sie kennt.</translation>
    </message>
    <message>
        <source>Build again for your very GPU, as nvcc -arch=native does, or update the driver.</source>
        <translation>Bauen Sie neu für genau Ihre GPU, etwa mit nvcc -arch=native, oder aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>Repair it in the project that failed.</source>
        <translation>Reparieren Sie es in dem Projekt, in dem der Fehler auftrat.</translation>
    </message>
    <message>
        <source>On the machine that failed, install a compiler that fits.</source>
        <translation>Installieren Sie auf dem betroffenen Rechner einen passenden Compiler.</translation>
    </message>
    <message>
        <source>%1 loads, but its compiler cannot build against it.</source>
        <translation>%1 lässt sich laden, aber sein Compiler kann nicht dagegen bauen.</translation>
    </message>
    <message>
        <source>It did not finish in time.</source>
        <translation>Es wurde nicht rechtzeitig fertig.</translation>
    </message>
    <message>
        <source>Compiling a test program</source>
        <translation>Testprogramm wird kompiliert</translation>
    </message>
    <message>
        <source>%1 could not build and run a test program against this cuDNN: %2</source>
        <extracomment>%1 is such as &quot;nvcc 12.4&quot;, and %2 a compiler&apos;s own message.</extracomment>
        <translation>%1 konnte mit diesem cuDNN kein Testprogramm bauen und ausführen: %2</translation>
    </message>
    <message>
        <source>%1 built a test program against this cuDNN, and its kernel ran on the GPU.</source>
        <translation>%1 hat mit diesem cuDNN ein Testprogramm gebaut, und dessen Kernel lief auf der GPU.</translation>
    </message>
    <message>
        <source>%1 built a test program against this cuDNN, which ran without using a GPU.</source>
        <translation>%1 hat mit diesem cuDNN ein Testprogramm gebaut, das ohne GPU lief.</translation>
    </message>
    <message>
        <source>Write %1, which has builds take the toolkit in %2 unless you set CUDA_HOME</source>
        <translation>%1 schreiben, damit Builds das Toolkit in %2 nehmen, sofern Sie CUDA_HOME nicht setzen</translation>
    </message>
    <message>
        <source>With no toolkit of %1, the libraries that cuDNN opens come along. That is enough to run programs. To compile one, install the compiler too.</source>
        <translation>Da kein Toolkit für %1 da ist, kommen die Bibliotheken mit, die cuDNN öffnet. Das genügt, um Programme auszuführen. Installieren Sie zum Kompilieren auch den Compiler.</translation>
    </message>
    <message>
        <source>It needs NVIDIA&apos;s compiler.</source>
        <translation>Es braucht NVIDIAs Compiler.</translation>
    </message>
    <message>
        <source>%1 cannot compile until this machine has a gcc that it takes.</source>
        <translation>%1 kann erst kompilieren, wenn dieser Rechner ein passendes gcc hat.</translation>
    </message>
    <message>
        <source>%1 will use %2, since it does not take this machine&apos;s usual gcc.</source>
        <translation>%1 wird %2 verwenden, da es das übliche gcc dieses Rechners nicht annimmt.</translation>
    </message>
    <message>
        <source>%1 holds another CUDA toolkit, which would be mixed with this one.</source>
        <translation>%1 enthält ein anderes CUDA-Toolkit, das mit diesem vermischt würde.</translation>
    </message>
    <message>
        <source>nvcc cannot work in %1, because its name contains %2.</source>
        <translation>nvcc kann in %1 nicht arbeiten, weil der Name %2 enthält.</translation>
    </message>
    <message>
        <source>Your %1 names %2, and builds will go on using that until you unset it.</source>
        <translation>Ihr %1 verweist auf %2, und Builds verwenden das weiter, bis Sie die Variable löschen.</translation>
    </message>
    <message>
        <source>The package %1 holds none of CUDA&apos;s files.</source>
        <translation>Das Paket %1 enthält keine Dateien von CUDA.</translation>
    </message>
    <message>
        <source>Take NVIDIA&apos;s own package, or install the CUDA toolkit.</source>
        <translation>Nehmen Sie NVIDIAs eigenes Paket oder installieren Sie das CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>No wheel holds the compiler of CUDA %1, and only a package index may be asked.</source>
        <translation>Kein Wheel enthält den Compiler von CUDA %1, und es darf nur ein Paketindex gefragt werden.</translation>
    </message>
    <message>
        <source>Name a mirror too, or leave the index out.</source>
        <translation>Geben Sie auch einen Spiegel an oder lassen Sie den Index weg.</translation>
    </message>
    <message>
        <source>Repair first, which brings a framework that suits the GPU.</source>
        <translation>Reparieren Sie zuerst; das bringt ein Framework, das zur GPU passt.</translation>
    </message>
    <message>
        <source>Name another major version of CUDA.</source>
        <translation>Geben Sie eine andere CUDA-Hauptversion an.</translation>
    </message>
    <message>
        <source>No compiler of CUDA %1 is on offer.</source>
        <translation>Für CUDA %1 wird kein Compiler angeboten.</translation>
    </message>
    <message>
        <source>The framework was built with CUDA %1, and %2 is the nearest on offer that works here. Builds will warn of that, and go on.</source>
        <translation>Das Framework wurde mit CUDA %1 gebaut, und %2 ist die nächste angebotene Version, die hier funktioniert. Builds warnen davor und laufen weiter.</translation>
    </message>
    <message>
        <source>The driver&apos;s own CUDA is %1, so it runs only what this compiler has built for your very GPU. Give nvcc -arch=native. PyTorch&apos;s builds do that by themselves.</source>
        <translation>Das CUDA des Treibers ist %1. Er führt daher nur aus, was dieser Compiler für genau Ihre GPU gebaut hat. Geben Sie nvcc -arch=native mit. PyTorchs Builds tun das von selbst.</translation>
    </message>
    <message>
        <source>Nothing was installed. Take it from another server.</source>
        <translation>Es wurde nichts installiert. Beziehen Sie es von einem anderen Server.</translation>
    </message>
    <message>
        <source>%1 lists no %2 for this processor.</source>
        <translation>%1 führt kein %2 für diesen Prozessor auf.</translation>
    </message>
    <message>
        <source>%1 mixes releases: it lists %2 %3 for CUDA %4.</source>
        <translation>%1 vermischt Versionen: Es führt %2 %3 für CUDA %4 auf.</translation>
    </message>
    <message>
        <source>%1 mixes releases: the headers in %2 are of CUDA %3.</source>
        <translation>%1 vermischt Versionen: Die Header in %2 gehören zu CUDA %3.</translation>
    </message>
    <message>
        <source>The build fails on this machine as it is.</source>
        <translation>So, wie dieser Rechner ist, schlägt der Build fehl.</translation>
    </message>
    <message>
        <source>%1 is named as %2, but holds %3 %4.</source>
        <translation>%1 ist als %2 benannt, enthält aber %3 %4.</translation>
    </message>
    <message>
        <source>Download the compiler into that folder again.</source>
        <translation>Laden Sie den Compiler erneut in diesen Ordner herunter.</translation>
    </message>
    <message>
        <source>CUDA %1 needs %2 %3, which is not in %4.</source>
        <extracomment>%1 is a release of CUDA, %2 and %3 a package and its version, and %4 a server or a folder.</extracomment>
        <translation>CUDA %1 braucht %2 %3, das in %4 fehlt.</translation>
    </message>
    <message>
        <source>A compiler can be installed for CUDA %1 and later, and this is CUDA %2.</source>
        <translation>Ein Compiler lässt sich ab CUDA %1 installieren, und dies ist CUDA %2.</translation>
    </message>
    <message>
        <source>Take the toolkit from NVIDIA, or from your distribution.</source>
        <translation>Beziehen Sie das Toolkit von NVIDIA oder von Ihrer Distribution.</translation>
    </message>
    <message>
        <source>%1 comes along.</source>
        <translation>%1 kommt mit.</translation>
    </message>
    <message>
        <source>Build an extension with &quot;%1&quot;. Nothing need be exported.</source>
        <translation>Bauen Sie eine Erweiterung mit „%1“. Sie müssen nichts exportieren.</translation>
    </message>
    <message>
        <source>Open a new terminal. There &quot;nvcc program.cu -lcudnn&quot; builds against cuDNN.</source>
        <translation>Öffnen Sie ein neues Terminal. Dort baut „nvcc program.cu -lcudnn“ mit cuDNN.</translation>
    </message>
    <message>
        <source>A compiler cannot be installed for one compiled program.</source>
        <translation>Für ein einzelnes kompiliertes Programm lässt sich kein Compiler installieren.</translation>
    </message>
    <message>
        <source>Install it for yourself, or into a folder.</source>
        <translation>Installieren Sie ihn für sich selbst oder in einen Ordner.</translation>
    </message>
    <message>
        <source>This environment takes CUDA from conda, whose compiler fits it.</source>
        <translation>Diese Umgebung bezieht CUDA von conda, dessen Compiler zu ihr passt.</translation>
    </message>
    <message>
        <source>CUDA is covered by NVIDIA&apos;s End User License Agreement. Read it at %1</source>
        <translation>Für CUDA gilt NVIDIAs Endbenutzer-Lizenzvertrag. Sie finden ihn unter %1</translation>
    </message>
    <message>
        <source>The build lacks the headers of one of CUDA&apos;s libraries.</source>
        <translation>Dem Build fehlen die Header einer Bibliothek von CUDA.</translation>
    </message>
    <message>
        <source>That header comes with NVIDIA&apos;s whole toolkit. For a PyTorch extension, have Repair watch its build.</source>
        <translation>Dieser Header gehört zu NVIDIAs vollständigem Toolkit. Lassen Sie bei einer PyTorch-Erweiterung die Reparatur den Build beobachten.</translation>
    </message>
    <message>
        <source>%1 built a test program against this cuDNN. It was not run, since %2 allows no programs.</source>
        <translation>%1 hat mit diesem cuDNN ein Testprogramm gebaut. Es wurde nicht ausgeführt, da %2 keine Programme erlaubt.</translation>
    </message>
    <message>
        <source>No fault is left that is known to stop the build. Build again to be sure.</source>
        <translation>Es bleibt kein bekannter Fehler, der den Build stoppt. Bauen Sie zur Sicherheit erneut.</translation>
    </message>
    <message>
        <source>Builds get this compiler only where your %1 is not set.</source>
        <translation>Builds bekommen diesen Compiler nur, wo Ihr %1 nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Remove these packages?</source>
        <translation>Diese Pakete entfernen?</translation>
    </message>
    <message>
        <source>Let %1 change the system?</source>
        <translation>%1 das System ändern lassen?</translation>
    </message>
    <message>
        <source>Let apt or dnf mend the driver and cuDNN&apos;s packages, as root</source>
        <translation>apt oder dnf als root den Treiber und die Pakete von cuDNN reparieren lassen</translation>
    </message>
    <message>
        <source>The driver works since its repair. Test it on the GPU.</source>
        <translation>Der Treiber läuft seit seiner Reparatur. Testen Sie ihn auf der GPU.</translation>
    </message>
    <message>
        <source>no working driver</source>
        <translation>kein funktionierender Treiber</translation>
    </message>
    <message>
        <source>The driver works since its repair, so it is now tested on the GPU.</source>
        <translation>Der Treiber läuft seit seiner Reparatur und wird jetzt auf der GPU getestet.</translation>
    </message>
    <message>
        <source>The system&apos;s packages stay as they are. The rest can still be repaired.</source>
        <translation>Die Pakete des Systems bleiben, wie sie sind. Der Rest lässt sich trotzdem reparieren.</translation>
    </message>
    <message>
        <source>Repair asks before it changes the system&apos;s packages. In a script, add --system-packages.</source>
        <translation>Die Reparatur fragt, bevor sie die Pakete des Systems ändert. Fügen Sie in einem Skript --system-packages hinzu.</translation>
    </message>
    <message>
        <source>Or else:</source>
        <translation>Oder aber:</translation>
    </message>
    <message>
        <source>Get no GPU</source>
        <translation>Haben keine GPU</translation>
    </message>
    <message>
        <source>Until the driver works</source>
        <translation>Bis der Treiber läuft</translation>
    </message>
    <message>
        <source>Stopping. If packages are being changed already, that is finished first.</source>
        <translation>Wird angehalten. Falls schon Pakete geändert werden, wird das erst abgeschlossen.</translation>
    </message>
    <message>
        <source>The package manager would remove %1 for this, which Repair never does.</source>
        <translation>Die Paketverwaltung würde dafür %1 entfernen, was die Reparatur nie tut.</translation>
    </message>
    <message>
        <source>If you can do without that package, remove it, and run Repair again.</source>
        <translation>Wenn Sie ohne dieses Paket auskommen, entfernen Sie es und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>The system is behind on its updates, so this would bring in a new kernel (%1).</source>
        <translation>Dem System fehlen Aktualisierungen, daher käme hierbei ein neuer Kernel hinzu (%1).</translation>
    </message>
    <message>
        <source>Update the whole system with its package manager, and try again.</source>
        <translation>Aktualisieren Sie das ganze System mit seiner Paketverwaltung und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The package manager would replace %1 with another branch, which Repair never does.</source>
        <translation>Die Paketverwaltung würde %1 durch einen anderen Zweig ersetzen, was die Reparatur nie tut.</translation>
    </message>
    <message>
        <source>Update the whole system with its package manager, and check again before you restart.</source>
        <translation>Aktualisieren Sie das ganze System mit seiner Paketverwaltung und prüfen Sie vor dem Neustart erneut.</translation>
    </message>
    <message>
        <source>%1 now needs what this change added, so going back would remove it too.</source>
        <translation>%1 braucht inzwischen, was diese Änderung hinzugefügt hat, und würde beim Zurücknehmen mit entfernt.</translation>
    </message>
    <message>
        <source>The package %1 is on hold, so it may not be changed.</source>
        <translation>Das Paket %1 wird zurückgehalten und darf nicht geändert werden.</translation>
    </message>
    <message>
        <source>If that is no longer wanted, release it, and try again.</source>
        <translation>Wenn das nicht mehr gewollt ist, geben Sie es frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is half installed, and is not NVIDIA&apos;s.</source>
        <translation>%1 ist halb installiert und stammt nicht von NVIDIA.</translation>
    </message>
    <message>
        <source>Finish that first, and try again.</source>
        <translation>Schließen Sie das zuerst ab und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Another program (process %1) is changing the system&apos;s packages.</source>
        <translation>Ein anderes Programm (Prozess %1) ändert gerade die Pakete des Systems.</translation>
    </message>
    <message>
        <source>What had been done until then stays, and History lists it.</source>
        <translation>Was bis dahin getan wurde, bleibt und steht im Verlauf.</translation>
    </message>
    <message>
        <source>%1 card (10de:%2)</source>
        <extracomment>A GPU whose model is not known. %1 is such as Ampere, and %2 its number on the PCI bus.</extracomment>
        <translation>%1-Karte (10de:%2)</translation>
    </message>
    <message>
        <source>An upgrade of the driver was left half done, with %1 not set up. A restart will not finish it.</source>
        <translation>Eine Aktualisierung des Treibers blieb halb fertig; nicht eingerichtet: %1. Ein Neustart schließt sie nicht ab.</translation>
    </message>
    <message>
        <source>Two drivers are mixed: one from NVIDIA&apos;s .run file, and the packages of %1.</source>
        <translation>Zwei Treiber sind vermischt: einer aus NVIDIAs .run-Datei und die Pakete von %1.</translation>
    </message>
    <message>
        <source>Remove the .run file&apos;s driver.</source>
        <translation>Entfernen Sie den Treiber der .run-Datei.</translation>
    </message>
    <message>
        <source>Put back what it had overwritten.</source>
        <translation>Stellen Sie wieder her, was er überschrieben hat.</translation>
    </message>
    <message>
        <source>Check again, to learn whether it is safe to restart.</source>
        <translation>Prüfen Sie erneut, um zu erfahren, ob ein Neustart sicher ist.</translation>
    </message>
    <message>
        <source>Driver %1 suits the card, but runs CUDA only up to %2, and CUDA %3 is in use here.</source>
        <translation>Treiber %1 passt zur Karte, führt CUDA aber nur bis %2 aus, und hier wird CUDA %3 verwendet.</translation>
    </message>
    <message>
        <source>This card needs builds for CUDA %1 in any case.</source>
        <translation>Diese Karte braucht ohnehin Builds für CUDA %1.</translation>
    </message>
    <message>
        <source>Either install it, and change to builds for CUDA %1. Or add NVIDIA&apos;s repository first, and Repair then offers a newer driver: %2</source>
        <translation>Installieren Sie ihn und wechseln Sie zu Builds für CUDA %1. Oder fügen Sie zuerst NVIDIAs Paketquelle hinzu; dann bietet die Reparatur einen neueren Treiber an: %2</translation>
    </message>
    <message>
        <source>Install driver %1.</source>
        <translation>Treiber %1 installieren.</translation>
    </message>
    <message>
        <source>The %1 has only the nouveau driver, which cannot run CUDA.</source>
        <translation>Die %1 hat nur den Treiber nouveau, der kein CUDA ausführen kann.</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed for the %1.</source>
        <translation>Für die %1 ist kein NVIDIA-Treiber installiert.</translation>
    </message>
    <message>
        <source>Only the library of driver %1 is installed, and no kernel module for the %2.</source>
        <translation>Von Treiber %1 ist nur die Bibliothek installiert, aber kein Kernelmodul für die %2.</translation>
    </message>
    <message>
        <source>The driver is installed, but its library libcuda.so.1 is not found.</source>
        <translation>Der Treiber ist installiert, aber seine Bibliothek libcuda.so.1 wird nicht gefunden.</translation>
    </message>
    <message>
        <source>Add the package that holds libcuda.so.1 for this driver, and keep the driver itself.</source>
        <translation>Fügen Sie das Paket mit libcuda.so.1 für diesen Treiber hinzu und behalten Sie den Treiber selbst.</translation>
    </message>
    <message>
        <source>It belongs to the package %1.</source>
        <translation>Sie gehört zum Paket %1.</translation>
    </message>
    <message>
        <source>Driver %1 is older than the %2, which needs %3 or later.</source>
        <translation>Treiber %1 ist älter als die %2, die %3 oder neuer braucht.</translation>
    </message>
    <message>
        <source>Driver %1 no longer runs the %2.</source>
        <translation>Treiber %1 betreibt die %2 nicht mehr.</translation>
    </message>
    <message>
        <source>The driver has the open kernel module, which cannot run the %1.</source>
        <translation>Der Treiber hat das offene Kernelmodul, das die %1 nicht betreiben kann.</translation>
    </message>
    <message>
        <source>The driver has the proprietary kernel module, which cannot run the %1.</source>
        <translation>Der Treiber hat das proprietäre Kernelmodul, das die %1 nicht betreiben kann.</translation>
    </message>
    <message>
        <source>Do not restart yet: the new driver has turned nouveau off, so the screen could stay black.</source>
        <translation>Starten Sie noch nicht neu: Der neue Treiber hat nouveau abgeschaltet, der Bildschirm könnte also schwarz bleiben.</translation>
    </message>
    <message>
        <source>The GPU works now, but may not after the next restart.</source>
        <translation>Die GPU läuft jetzt, nach dem nächsten Neustart aber vielleicht nicht mehr.</translation>
    </message>
    <message>
        <source>Programs use the other GPUs.</source>
        <translation>Programme verwenden die anderen GPUs.</translation>
    </message>
    <message>
        <source>Build %1 from the AUR.</source>
        <translation>Bauen Sie %1 aus dem AUR.</translation>
    </message>
    <message>
        <source>Install it as your distribution&apos;s manual says.</source>
        <translation>Installieren Sie ihn nach dem Handbuch Ihrer Distribution.</translation>
    </message>
    <message>
        <source>Add NVIDIA&apos;s repository, as its installation guide says.</source>
        <translation>Fügen Sie NVIDIAs Paketquelle nach dessen Installationsanleitung hinzu.</translation>
    </message>
    <message>
        <source>Add EPEL. On release 8 or 9, also choose the driver&apos;s stream.</source>
        <translation>Fügen Sie EPEL hinzu. Wählen Sie bei Version 8 oder 9 auch den Stream des Treibers.</translation>
    </message>
    <message>
        <source>Keep it to release %1.</source>
        <translation>Legen Sie sie auf Version %1 fest.</translation>
    </message>
    <message>
        <source>Run Repair again.</source>
        <translation>Reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>The %1 needs driver %2 or later, with the open kernel module.</source>
        <translation>Die %1 braucht Treiber %2 oder neuer, mit dem offenen Kernelmodul.</translation>
    </message>
    <message>
        <source>The %1 needs the proprietary kernel module, and release %2 is the last for it.</source>
        <translation>Die %1 braucht das proprietäre Kernelmodul, und Version %2 ist die letzte für sie.</translation>
    </message>
    <message>
        <source>Add contrib, non-free and non-free-firmware to Debian&apos;s entries in apt&apos;s sources. Then fetch the lists, and run Repair again.</source>
        <translation>Ergänzen Sie Debians Einträge in den Quellen von apt um contrib, non-free und non-free-firmware. Holen Sie dann die Listen und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>Turn on Ubuntu&apos;s &quot;restricted&quot; packages, and run Repair again.</source>
        <translation>Schalten Sie Ubuntus „restricted“-Pakete ein und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>Add RPM Fusion&apos;s nonfree repository, and run Repair again.</source>
        <translation>Fügen Sie die Paketquelle nonfree von RPM Fusion hinzu und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>No repository that is set up here has release %1.</source>
        <translation>Keine hier eingerichtete Paketquelle hat Version %1.</translation>
    </message>
    <message>
        <source>Only NVIDIA&apos;s repository has such a driver.</source>
        <translation>Nur NVIDIAs Paketquelle hat einen solchen Treiber.</translation>
    </message>
    <message>
        <source>The driver on offer here is %1. Only NVIDIA&apos;s repository has one that will do.</source>
        <translation>Hier wird Treiber %1 angeboten. Nur NVIDIAs Paketquelle hat einen passenden.</translation>
    </message>
    <message>
        <source>Change to driver %1 with the open module. Repair never swaps a driver.</source>
        <translation>Wechseln Sie zu Treiber %1 mit dem offenen Modul. Die Reparatur tauscht nie einen Treiber aus.</translation>
    </message>
    <message>
        <source>Change to driver %1. Repair never swaps a driver.</source>
        <translation>Wechseln Sie zu Treiber %1. Die Reparatur tauscht nie einen Treiber aus.</translation>
    </message>
    <message>
        <source>A container gets its driver from its host. Update it there.</source>
        <translation>Ein Container bekommt den Treiber von seinem Host. Aktualisieren Sie ihn dort.</translation>
    </message>
    <message>
        <source>This is a virtual GPU, which the usual driver cannot run. Install the guest driver that your cloud or administrator provides.</source>
        <translation>Dies ist eine virtuelle GPU, die der übliche Treiber nicht betreiben kann. Installieren Sie den Gasttreiber Ihrer Cloud oder Ihres Administrators.</translation>
    </message>
    <message>
        <source>This system is an image that dnf cannot change. Use its variant for NVIDIA, or add the driver with rpm-ostree.</source>
        <translation>Dieses System ist ein Abbild, das dnf nicht ändern kann. Verwenden Sie seine Variante für NVIDIA oder fügen Sie den Treiber mit rpm-ostree hinzu.</translation>
    </message>
    <message>
        <source>This driver is from NVIDIA&apos;s .run file. Run the file of one that suits. Or remove it, and Repair then installs packages.</source>
        <translation>Dieser Treiber stammt aus NVIDIAs .run-Datei. Führen Sie die Datei eines passenden aus. Oder entfernen Sie ihn; dann installiert die Reparatur Pakete.</translation>
    </message>
    <message>
        <source>No later driver runs this card, so use a build for an earlier CUDA.</source>
        <translation>Kein späterer Treiber betreibt diese Karte; verwenden Sie daher einen Build für ein früheres CUDA.</translation>
    </message>
    <message>
        <source>Update the driver.</source>
        <translation>Aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>Start the container with its GPUs; in a Compose file that is &quot;gpus: all&quot;. If Docker then cannot select a device driver, the host lacks the NVIDIA Container Toolkit.</source>
        <translation>Starten Sie den Container mit seinen GPUs; in einer Compose-Datei heißt das „gpus: all“. Kann Docker dann keinen Gerätetreiber wählen, fehlt dem Host das NVIDIA Container Toolkit.</translation>
    </message>
    <message>
        <source>This container has no GPU.</source>
        <translation>Dieser Container hat keine GPU.</translation>
    </message>
    <message>
        <source>The %1 is bound to vfio-pci, for a virtual machine.</source>
        <translation>Die %1 ist für eine virtuelle Maschine an vfio-pci gebunden.</translation>
    </message>
    <message>
        <source>Run your program in that virtual machine, or take the card back from it.</source>
        <translation>Führen Sie Ihr Programm in dieser virtuellen Maschine aus oder holen Sie die Karte von dort zurück.</translation>
    </message>
    <message>
        <source>The %1 is too old for any driver that is still maintained.</source>
        <translation>Die %1 ist zu alt für jeden noch gepflegten Treiber.</translation>
    </message>
    <message>
        <source>Use a machine with a newer GPU.</source>
        <translation>Verwenden Sie einen Rechner mit einer neueren GPU.</translation>
    </message>
    <message>
        <source>This container has the GPU&apos;s device files, but not the driver&apos;s library, which the NVIDIA Container Toolkit adds.</source>
        <translation>Dieser Container hat die Gerätedateien der GPU, aber nicht die Bibliothek des Treibers, die das NVIDIA Container Toolkit hinzufügt.</translation>
    </message>
    <message>
        <source>This container was started without the GPU and the driver of its host. While an image is being built, that is normal.</source>
        <translation>Dieser Container wurde ohne die GPU und den Treiber seines Hosts gestartet. Beim Bauen eines Images ist das normal.</translation>
    </message>
    <message>
        <source>No NVIDIA card was found either, so there is none to install.</source>
        <translation>Es wurde auch keine NVIDIA-Karte gefunden, also ist keiner zu installieren.</translation>
    </message>
    <message>
        <source>If there is no such service, first install the fabric manager of the driver&apos;s very version.</source>
        <translation>Gibt es diesen Dienst nicht, installieren Sie zuerst den Fabric Manager in genau der Version des Treibers.</translation>
    </message>
    <message>
        <source>Do not restart yet: %1 is half installed. Finish that, and check again.</source>
        <translation>Starten Sie noch nicht neu: %1 ist halb installiert. Schließen Sie das ab und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>The %1 waits for a restart.</source>
        <translation>Die %1 wartet auf einen Neustart.</translation>
    </message>
    <message>
        <source>The %1 has no working driver.</source>
        <translation>Die %1 hat keinen funktionierenden Treiber.</translation>
    </message>
    <message>
        <source>Update the system, so that it gets a current kernel.</source>
        <translation>Aktualisieren Sie das System, damit es einen aktuellen Kernel bekommt.</translation>
    </message>
    <message>
        <source>Run Repair again, before you restart.</source>
        <translation>Reparieren Sie erneut, bevor Sie neu starten.</translation>
    </message>
    <message>
        <source>%1 is installed, but its files are not there.</source>
        <translation>%1 ist installiert, aber seine Dateien fehlen.</translation>
    </message>
    <message>
        <source>No repository that is set up here has the module for kernel %1.</source>
        <translation>Keine hier eingerichtete Paketquelle hat das Modul für Kernel %1.</translation>
    </message>
    <message>
        <source>No repository that is set up here has the headers of kernel %1.</source>
        <translation>Keine hier eingerichtete Paketquelle hat die Header von Kernel %1.</translation>
    </message>
    <message>
        <source>Kernel %1 has the module, and the boot menu can start it.</source>
        <translation>Kernel %1 hat das Modul und lässt sich im Bootmenü starten.</translation>
    </message>
    <message>
        <source>Build the module.</source>
        <translation>Bauen Sie das Modul.</translation>
    </message>
    <message>
        <source>Install this kernel&apos;s headers, and build the module.</source>
        <translation>Installieren Sie die Header dieses Kernels und bauen Sie das Modul.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s .run file builds it for one kernel only. Run that file again. Or remove its driver, and Repair then installs packages, which follow each kernel.</source>
        <translation>NVIDIAs .run-Datei baut es nur für einen Kernel. Führen Sie die Datei erneut aus. Oder entfernen Sie ihren Treiber; dann installiert die Reparatur Pakete, die jedem Kernel folgen.</translation>
    </message>
    <message>
        <source>Update the whole system, so that the driver&apos;s package catches up with the kernel.</source>
        <translation>Aktualisieren Sie das ganze System, damit das Paket des Treibers zum Kernel aufschließt.</translation>
    </message>
    <message>
        <source>The driver&apos;s module could not be built for kernel %1: &quot;%2&quot;.</source>
        <translation>Das Modul des Treibers ließ sich für Kernel %1 nicht bauen: „%2“.</translation>
    </message>
    <message>
        <source>Kernel %1 has the module of driver %2, but the driver is now %3.</source>
        <translation>Kernel %1 hat das Modul von Treiber %2, der Treiber ist aber jetzt %3.</translation>
    </message>
    <message>
        <source>Kernel %1 has no headers, so the driver&apos;s module was not built for it.</source>
        <translation>Kernel %1 hat keine Header, daher wurde das Modul des Treibers nicht für ihn gebaut.</translation>
    </message>
    <message>
        <source>The driver&apos;s module has not been built for kernel %1.</source>
        <translation>Das Modul des Treibers wurde für Kernel %1 nicht gebaut.</translation>
    </message>
    <message>
        <source>The driver&apos;s module is not installed for kernel %1.</source>
        <translation>Das Modul des Treibers ist für Kernel %1 nicht installiert.</translation>
    </message>
    <message>
        <source>%1, which builds it, is not installed.</source>
        <translation>%1, das es baut, ist nicht installiert.</translation>
    </message>
    <message>
        <source>This kernel may be too new for the driver, and no later release of its branch is on offer. Change to a newer driver, or mend what the log names and build again.</source>
        <translation>Dieser Kernel ist vielleicht zu neu für den Treiber, und keine spätere Version seines Zweigs wird angeboten. Wechseln Sie zu einem neueren Treiber, oder beheben Sie, was das Protokoll nennt, und bauen Sie erneut.</translation>
    </message>
    <message>
        <source>Do not restart before that is mended.</source>
        <translation>Starten Sie nicht neu, bevor das behoben ist.</translation>
    </message>
    <message>
        <source>Run Repair again. It carries on from there, and tests the GPU.</source>
        <translation>Reparieren Sie erneut. Die Reparatur macht dort weiter und testet die GPU.</translation>
    </message>
    <message>
        <source>Restart, with a screen and a keyboard at the machine. On the blue screen choose &quot;Enroll MOK&quot;, and type that password.</source>
        <translation>Starten Sie neu, mit Bildschirm und Tastatur am Rechner. Wählen Sie auf dem blauen Bildschirm „Enroll MOK“ und geben Sie dieses Passwort ein.</translation>
    </message>
    <message>
        <source>Secure Boot is on, and refuses the driver&apos;s module, which is not signed.</source>
        <translation>Secure Boot ist eingeschaltet und weist das Modul des Treibers ab, das nicht signiert ist.</translation>
    </message>
    <message>
        <source>Use your distribution&apos;s driver, or turn Secure Boot off in the firmware.</source>
        <translation>Verwenden Sie den Treiber Ihrer Distribution oder schalten Sie Secure Boot in der Firmware aus.</translation>
    </message>
    <message>
        <source>Make a key, build the module again, and check again.</source>
        <translation>Erzeugen Sie einen Schlüssel, bauen Sie das Modul erneut und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>The %1 driver has the %2, so NVIDIA&apos;s cannot start.</source>
        <translation>Der Treiber %1 belegt die %2, daher kann der von NVIDIA nicht starten.</translation>
    </message>
    <message>
        <source>It is turned off, but the kernel&apos;s start-up image still loads it.</source>
        <translation>Er ist abgeschaltet, aber das Startabbild des Kernels lädt ihn noch.</translation>
    </message>
    <message>
        <source>Turn %1 off.</source>
        <translation>Schalten Sie %1 ab.</translation>
    </message>
    <message>
        <source>Make the kernel&apos;s start-up image (initramfs) afresh.</source>
        <translation>Das Startabbild des Kernels (initramfs) neu erzeugen.</translation>
    </message>
    <message>
        <source>Secure Boot is on, and refuses the driver&apos;s module until its key is enrolled.</source>
        <translation>Secure Boot ist eingeschaltet und weist das Modul des Treibers ab, bis sein Schlüssel eingetragen ist.</translation>
    </message>
    <message>
        <source>A key has been handed in, with a password of your choice.</source>
        <translation>Ein Schlüssel wurde eingereicht, mit einem Passwort Ihrer Wahl.</translation>
    </message>
    <message>
        <source>Hand in the key of whoever signed it, with mokutil, and choose a password.</source>
        <translation>Reichen Sie mit mokutil den Schlüssel dessen ein, der es signiert hat, und wählen Sie ein Passwort.</translation>
    </message>
    <message>
        <source>Hand the key in, and choose a password for it.</source>
        <translation>Reichen Sie den Schlüssel ein und wählen Sie ein Passwort dafür.</translation>
    </message>
    <message>
        <source>The driver is ready for kernel %1, and the machine has not been restarted into it yet.</source>
        <translation>Der Treiber ist für Kernel %1 bereit, aber der Rechner wurde noch nicht damit neu gestartet.</translation>
    </message>
    <message>
        <source>The driver was updated, but the kernel&apos;s start-up image still loads its old module. A restart alone changes nothing.</source>
        <translation>Der Treiber wurde aktualisiert, aber das Startabbild des Kernels lädt noch sein altes Modul. Ein Neustart allein ändert nichts.</translation>
    </message>
    <message>
        <source>Restart the machine, and choose kernel %1 in the boot menu.</source>
        <translation>Starten Sie den Rechner neu und wählen Sie im Bootmenü Kernel %1.</translation>
    </message>
    <message>
        <source>Secure Boot is on, and lets this driver load only once its key is enrolled. Unless that was done before, you will get a command for it, and must confirm it at this machine&apos;s own screen when you restart. A restart without that can leave the screen black.</source>
        <translation>Secure Boot ist eingeschaltet und lädt diesen Treiber erst, wenn sein Schlüssel eingetragen ist. Falls das noch nicht geschehen ist, bekommen Sie dafür einen Befehl und müssen ihn beim Neustart am Bildschirm dieses Rechners bestätigen. Ohne das kann der Bildschirm nach einem Neustart schwarz bleiben.</translation>
    </message>
    <message>
        <source>The change %1 was cut off while %2 ran.</source>
        <translation>Die Änderung %1 wurde abgebrochen, während %2 lief.</translation>
    </message>
    <message>
        <source>Record what it had done, and then mend what is left.</source>
        <translation>Festhalten, was getan wurde, und dann den Rest beheben.</translation>
    </message>
    <message>
        <source>Packages may be half installed.</source>
        <translation>Pakete sind vielleicht halb installiert.</translation>
    </message>
    <message>
        <source>Have %1 finish what was left half done.</source>
        <translation>Von %1 abschließen lassen, was halb fertig blieb.</translation>
    </message>
    <message>
        <source>Build the driver&apos;s module for kernel %1.</source>
        <translation>Das Modul des Treibers für Kernel %1 bauen.</translation>
    </message>
    <message>
        <source>%1 is half installed too and is not NVIDIA&apos;s, so Repair leaves this to you.</source>
        <translation>Auch %1 ist halb installiert und stammt nicht von NVIDIA, daher überlässt die Reparatur das Ihnen.</translation>
    </message>
    <message>
        <source>What %1 can install is not known. Fetch its lists, and check again.</source>
        <translation>Was %1 installieren kann, ist nicht bekannt. Holen Sie seine Listen und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>No repository that is set up here has %1. Add NVIDIA&apos;s, and run Repair again.</source>
        <translation>Keine hier eingerichtete Paketquelle hat %1. Fügen Sie die von NVIDIA hinzu und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>Undo can take back nothing of this change.</source>
        <translation>Von dieser Änderung lässt sich nichts zurücknehmen.</translation>
    </message>
    <message>
        <source>Undo removes these again: %1.</source>
        <translation>Das Zurücknehmen entfernt diese wieder: %1.</translation>
    </message>
    <message>
        <source>These stay as they are now: %1.</source>
        <translation>Diese bleiben, wie sie jetzt sind: %1.</translation>
    </message>
    <message>
        <source>The kernel module that was built stays too.</source>
        <translation>Auch das gebaute Kernelmodul bleibt.</translation>
    </message>
    <message>
        <source>Repair through %1</source>
        <extracomment>%1 is apt or dnf.</extracomment>
        <translation>Reparatur mit %1</translation>
    </message>
    <message>
        <source>stopped part-way</source>
        <translation>auf halbem Weg angehalten</translation>
    </message>
    <message>
        <source>applied; it cannot be undone</source>
        <translation>ausgeführt; lässt sich nicht zurücknehmen</translation>
    </message>
    <message>
        <source>The disk is too full for these packages.</source>
        <translation>Der Datenträger ist zu voll für diese Pakete.</translation>
    </message>
    <message>
        <source>The repository&apos;s key has not been accepted yet, which only you can do.</source>
        <translation>Der Schlüssel der Paketquelle wurde noch nicht angenommen, was nur Sie tun können.</translation>
    </message>
    <message>
        <source>Install the packages yourself this once, and dnf asks about it. Then run Repair again, before you restart.</source>
        <translation>Installieren Sie die Pakete dieses eine Mal selbst; dnf fragt dann danach. Reparieren Sie erneut, bevor Sie neu starten.</translation>
    </message>
    <message>
        <source>A kernel module could not be built.</source>
        <translation>Ein Kernelmodul ließ sich nicht bauen.</translation>
    </message>
    <message>
        <source>The repository no longer has a package that the lists here name.</source>
        <translation>Die Paketquelle hat ein Paket nicht mehr, das die Listen hier nennt.</translation>
    </message>
    <message>
        <source>Fetch the lists afresh, and try again.</source>
        <translation>Holen Sie die Listen neu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The repository could not be reached.</source>
        <translation>Die Paketquelle war nicht erreichbar.</translation>
    </message>
    <message>
        <source>Check the network, and the proxy in the package manager&apos;s own settings. Then try again.</source>
        <translation>Prüfen Sie das Netz und den Proxy in den Einstellungen der Paketverwaltung. Versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The package %1 could not be set up.</source>
        <translation>Das Paket %1 ließ sich nicht einrichten.</translation>
    </message>
    <message>
        <source>This command shows why. Mend that, and run Repair again.</source>
        <translation>Dieser Befehl zeigt, warum. Beheben Sie das und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>An earlier change of the system&apos;s packages was cut off.</source>
        <translation>Eine frühere Änderung der Pakete des Systems wurde abgebrochen.</translation>
    </message>
    <message>
        <source>These packages do not go with those that are installed, or held, here.</source>
        <translation>Diese Pakete passen nicht zu denen, die hier installiert sind oder zurückgehalten werden.</translation>
    </message>
    <message>
        <source>This dnf tells only root what it would do.</source>
        <translation>Dieses dnf sagt nur root, was es tun würde.</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Waiting for process %1, which is changing the system&apos;s packages</source>
        <translation>Warten auf Prozess %1, der die Pakete des Systems ändert</translation>
    </message>
    <message numerus="yes">
        <source>Have %1 finish setting up %n package(s)</source>
        <translation>
            <numerusform>%n Paket von %1 fertig einrichten lassen</numerusform>
            <numerusform>%n Pakete von %1 fertig einrichten lassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %1 download %2, and change %n package(s)</source>
        <translation>
            <numerusform>Von %1 %2 herunterladen und %n Paket ändern lassen</numerusform>
            <numerusform>Von %1 %2 herunterladen und %n Pakete ändern lassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have %1 change %n package(s)</source>
        <translation>
            <numerusform>%n Paket von %1 ändern lassen</numerusform>
            <numerusform>%n Pakete von %1 ändern lassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Build the driver&apos;s module for kernel %1, which takes some minutes</source>
        <translation>Das Modul des Treibers für Kernel %1 bauen, was einige Minuten dauert</translation>
    </message>
    <message>
        <source>Make the start-up image of kernel %1 afresh</source>
        <translation>Das Startabbild von Kernel %1 neu erzeugen</translation>
    </message>
    <message>
        <source>It is the newest for %1, and supports the %2.</source>
        <translation>Es ist das neueste für %1 und unterstützt die %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n running job(s) use the GPU, and may fail during this change. Waiting is safer.</source>
        <translation>
            <numerusform>%n laufender Job verwendet die GPU und kann während dieser Änderung fehlschlagen. Warten ist sicherer.</numerusform>
            <numerusform>%n laufende Jobs verwenden die GPU und können während dieser Änderung fehlschlagen. Warten ist sicherer.</numerusform>
        </translation>
    </message>
    <message>
        <source>What %1 had done will be recorded, and stays.</source>
        <translation>Was %1 getan hat, wird festgehalten und bleibt.</translation>
    </message>
    <message>
        <source>Nothing was repaired, because changing the system&apos;s packages has not been agreed to.</source>
        <translation>Nichts wurde repariert, weil dem Ändern der Pakete des Systems nicht zugestimmt wurde.</translation>
    </message>
    <message>
        <source>The other problems are repaired afterwards, with a plan of their own.</source>
        <translation>Die anderen Probleme werden danach repariert, mit einem eigenen Plan.</translation>
    </message>
    <message>
        <source>%1 finds nothing to do for this.</source>
        <translation>%1 findet dafür nichts zu tun.</translation>
    </message>
    <message>
        <source>This runs %1 or the kernel&apos;s tools as root, so it is not all or nothing.</source>
        <translation>Dies führt %1 oder die Werkzeuge des Kernels als root aus und geschieht daher nicht ganz oder gar nicht.</translation>
    </message>
    <message>
        <source>Undo removes the packages that it adds, as far as nothing else needs them. All else stays.</source>
        <translation>Das Zurücknehmen entfernt die hinzugefügten Pakete, soweit nichts anderes sie braucht. Alles andere bleibt.</translation>
    </message>
    <message>
        <source>It cannot be undone.</source>
        <translation>Es lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>The driver comes under NVIDIA&apos;s licence for it: %1</source>
        <translation>Für den Treiber gilt NVIDIAs Lizenz dafür: %1</translation>
    </message>
    <message numerus="yes">
        <source>Repair %n problem(s) through %1.</source>
        <translation>
            <numerusform>%n Problem mit %1 reparieren.</numerusform>
            <numerusform>%n Probleme mit %1 reparieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>You will have to restart the machine yourself. Repair first checks that this is safe.</source>
        <translation>Sie müssen den Rechner selbst neu starten. Die Reparatur prüft vorher, ob das sicher ist.</translation>
    </message>
    <message>
        <source>To undo an earlier change, name its ID. History lists them.</source>
        <translation>Um eine frühere Änderung zurückzunehmen, nennen Sie ihre ID. Der Verlauf listet sie auf.</translation>
    </message>
    <message>
        <source>Have it built again: DKMS says why if it still cannot sign it.</source>
        <translation>Lassen Sie es neu bauen: DKMS sagt, warum, falls es weiterhin nicht signieren kann.</translation>
    </message>
    <message>
        <source>%1 is built for Arm servers, and does not run on %2.</source>
        <extracomment>%1 is a library or a release, and %2 such as &quot;JetPack 6.2&quot;.</extracomment>
        <translation>%1 ist für Arm-Server gebaut und läuft nicht auf %2.</translation>
    </message>
    <message>
        <source>%1 is built for Jetson, and this machine is none.</source>
        <translation>%1 ist für Jetson gebaut, und dieser Rechner ist keiner.</translation>
    </message>
    <message>
        <source>On Jetson, CUDA and cuDNN come with JetPack&apos;s packages. Install those.</source>
        <translation>Auf Jetson kommen CUDA und cuDNN mit den Paketen von JetPack. Installieren Sie diese.</translation>
    </message>
    <message>
        <source>%1 has cuDNN 8 in its own packages. Install those.</source>
        <translation>%1 hat cuDNN 8 in eigenen Paketen. Installieren Sie diese.</translation>
    </message>
    <message>
        <source>%1 has only cuDNN %2. Use a build of your program for it.</source>
        <translation>%1 hat nur cuDNN %2. Verwenden Sie einen dafür gebauten Build Ihres Programms.</translation>
    </message>
    <message>
        <source>On Jetson the driver changes only with JetPack. Use a build for the CUDA %1 of %2.</source>
        <translation>Auf Jetson ändert sich der Treiber nur mit JetPack. Verwenden Sie einen Build für das CUDA %1 von %2.</translation>
    </message>
    <message>
        <source>A build for Jetson takes its libraries from the system, which lacks %1.</source>
        <translation>Ein Build für Jetson nimmt seine Bibliotheken aus dem System, und dort fehlt %1.</translation>
    </message>
    <message>
        <source>Install that, and try again.</source>
        <translation>Installieren Sie das, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>No package index is known to have a build of %1 for %2.</source>
        <extracomment>%1 is a framework, and %2 such as &quot;JetPack 5&quot;.</extracomment>
        <translation>Es ist kein Paketindex bekannt, der einen Build von %1 für %2 hat.</translation>
    </message>
    <message>
        <source>Update to JetPack 6.2, and repair again. Or install NVIDIA&apos;s own wheel for this JetPack.</source>
        <translation>Aktualisieren Sie auf JetPack 6.2, und reparieren Sie erneut. Oder installieren Sie NVIDIAs eigenes Wheel für dieses JetPack.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own wheel for this JetPack.</source>
        <translation>Installieren Sie NVIDIAs eigenes Wheel für dieses JetPack.</translation>
    </message>
    <message>
        <source>%1 gets %2 from NVIDIA&apos;s wheel.</source>
        <translation>%1 erhält %2 aus NVIDIAs Wheel.</translation>
    </message>
    <message>
        <source>It loads, and then fails with &quot;no kernel image&quot; or CUDNN_STATUS_EXECUTION_FAILED.</source>
        <translation>Es lädt und scheitert dann mit „no kernel image“ oder CUDNN_STATUS_EXECUTION_FAILED.</translation>
    </message>
    <message>
        <source>Remove the package %1 and the repository that it came from, and repair again.</source>
        <translation>Entfernen Sie das Paket %1 und die Paketquelle, aus der es stammt, und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>That is no fault of cuDNN&apos;s. This GPU shares the machine&apos;s memory, so close other programs and try again.</source>
        <translation>Das liegt nicht an cuDNN. Diese GPU teilt sich den Arbeitsspeicher des Rechners; schließen Sie also andere Programme, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Those builds are made by %1, and not by the makers of %2.</source>
        <extracomment>%1 is who keeps a package index, and %2 a framework.</extracomment>
        <translation>Diese Builds stammen von %1 und nicht von den Entwicklern von %2.</translation>
    </message>
    <message>
        <source>Make the environment with JetPack&apos;s own Python, /usr/bin/python3.</source>
        <translation>Legen Sie die Umgebung mit JetPacks eigenem Python an, /usr/bin/python3.</translation>
    </message>
    <message>
        <source>The indexes have no %1 %2 for %3.</source>
        <translation>Die Indizes haben kein %1 %2 für %3.</translation>
    </message>
    <message>
        <source>Install it again from where you took it.</source>
        <translation>Installieren Sie es erneut aus der Quelle, aus der Sie es haben.</translation>
    </message>
    <message>
        <source>It is the release that %1 comes with.</source>
        <translation>Es ist die Version, die %1 mitbringt.</translation>
    </message>
    <message>
        <source>It fits, but is newer than JetPack&apos;s own.</source>
        <translation>Es passt, ist aber neuer als das von JetPack.</translation>
    </message>
    <message>
        <source>NVIDIA has no archive or wheel of cuDNN for %1.</source>
        <translation>NVIDIA hat für %1 weder ein Archiv noch ein Wheel von cuDNN.</translation>
    </message>
    <message>
        <source>Take the archive that has linux-%1 in its name.</source>
        <translation>Nehmen Sie das Archiv mit linux-%1 im Namen.</translation>
    </message>
    <message>
        <source>This replaces %1 %2 with another build of that release.</source>
        <translation>Dies ersetzt %1 %2 durch einen anderen Build derselben Version.</translation>
    </message>
    <message>
        <source>On this Jetson the compiler must be JetPack&apos;s own.</source>
        <translation>Auf diesem Jetson muss der Compiler der von JetPack sein.</translation>
    </message>
    <message>
        <source>To read all of the licence, answer r.</source>
        <translation>Um die ganze Lizenz zu lesen, antworten Sie mit r.</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Für den Anfang</translation>
    </message>
    <message>
        <source>Errors and builds</source>
        <translation>Fehler und Builds</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Changes and housekeeping</source>
        <translation>Änderungen und Aufräumen</translation>
    </message>
    <message>
        <source>Leave it out. It is for: %1.</source>
        <extracomment>%1 is a list of commands.</extracomment>
        <translation>Lassen Sie die Option weg. Sie gilt für: %1.</translation>
    </message>
    <message>
        <source>For any other command, read the folder&apos;s env.sh first.</source>
        <translation>Lesen Sie für jeden anderen Befehl zuerst die env.sh des Ordners ein.</translation>
    </message>
    <message>
        <source>%1 does nothing for %2.</source>
        <extracomment>%1 is an option, and %2 a command.</extracomment>
        <translation>%1 hat bei %2 keine Wirkung.</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translation>Was gemessen wird</translation>
    </message>
    <message>
        <source>Each result is compared with the CPU&apos;s, and only a right one gets a speed.</source>
        <translation>Jedes Ergebnis wird mit dem der CPU verglichen, und nur ein richtiges erhält eine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Rated peak</source>
        <translation>Nennleistung</translation>
    </message>
    <message>
        <source>It is shown once the driver offers a GPU.</source>
        <translation>Sie wird gezeigt, sobald der Treiber eine GPU anbietet.</translation>
    </message>
    <message>
        <source>This card&apos;s peak is not known.</source>
        <translation>Die Spitzenleistung dieser Karte ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Worked out from its units and its clock, and not measured.</source>
        <translation>Aus ihren Recheneinheiten und ihrem Takt errechnet, nicht gemessen.</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Frühere Läufe</translation>
    </message>
    <message>
        <source>None yet. Each run is kept, so that you can compare before and after an upgrade.</source>
        <translation>Noch keine. Jeder Lauf wird aufbewahrt, damit Sie vor und nach einem Upgrade vergleichen können.</translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>&amp;Reparieren</translation>
    </message>
    <message>
        <source>&amp;Set up</source>
        <translation>Ein&amp;richten</translation>
    </message>
    <message>
        <source>&amp;Install cuDNN</source>
        <translation>cuDNN &amp;installieren</translation>
    </message>
    <message>
        <source>Run &amp;benchmark</source>
        <translation>&amp;Benchmark starten</translation>
    </message>
    <message>
        <source>&amp;Verify without a GPU</source>
        <translation>Ohne GPU &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Check again</source>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>should work, once there is a GPU</source>
        <extracomment>Said of an environment, on a machine that offers no GPU.</extracomment>
        <translation>sollte laufen, sobald es eine GPU gibt</translation>
    </message>
    <message>
        <source>failed its test</source>
        <extracomment>These three are said of an environment that was tested for real.</extracomment>
        <translation>Test nicht bestanden</translation>
    </message>
    <message>
        <source>works on the GPU</source>
        <translation>läuft auf der GPU</translation>
    </message>
    <message>
        <source>loads; the GPU was not tested</source>
        <translation>lädt; die GPU wurde nicht getestet</translation>
    </message>
    <message>
        <source>It gets %1 from %2.</source>
        <extracomment>%1 is a release, and %2 a folder.</extracomment>
        <translation>Es erhält %1 aus %2.</translation>
    </message>
    <message>
        <source>Jupyter kernels that start it: %1</source>
        <translation>Jupyter-Kernel, die sie starten: %1</translation>
    </message>
    <message>
        <source>In environments</source>
        <translation>In Umgebungen</translation>
    </message>
    <message>
        <source>Each has its own</source>
        <translation>Jede hat ihr eigenes</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>None uses the GPU</source>
        <translation>Keines nutzt die GPU</translation>
    </message>
    <message>
        <source>May fail</source>
        <translation>Können scheitern</translation>
    </message>
    <message>
        <source>Until that is repaired</source>
        <translation>Bis zur Reparatur</translation>
    </message>
    <message numerus="yes">
        <source>%n should work</source>
        <translation>
            <numerusform>%n sollte laufen</numerusform>
            <numerusform>%n sollten laufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed its test</source>
        <translation>Test nicht bestanden</translation>
    </message>
    <message>
        <source>A test failed</source>
        <translation>Ein Test schlug fehl</translation>
    </message>
    <message>
        <source>cuDNN Setup has put no %1 of its own into %2.</source>
        <extracomment>%1 is such as &quot;cuDNN 9.20&quot;, and %2 an environment.</extracomment>
        <translation>cuDNN Setup hat kein eigenes %1 in %2 abgelegt.</translation>
    </message>
    <message>
        <source>Its cuDNN is the package %1, which its manager removes.</source>
        <translation>Ihr cuDNN ist das Paket %1, das ihr Paketmanager entfernt.</translation>
    </message>
    <message>
        <source>%1 has no pip to install with, and uv was not found.</source>
        <translation>%1 hat kein pip zum Installieren, und uv wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Install pip, and try again.</source>
        <translation>Installieren Sie pip, und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>gui::Activity</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>gui::BarChart</name>
    <message>
        <source>Chart of speeds. The table has the same figures.</source>
        <translation>Diagramm der Geschwindigkeiten. Die Tabelle enthält dieselben Werte.</translation>
    </message>
    <message>
        <source>%1 TFLOP/s: median %2 ms, spread %3%</source>
        <translation>%1 TFLOP/s: Median %2 ms, Streuung %3 %</translation>
    </message>
    <message>
        <source>%1× FP32</source>
        <translation>%1× FP32</translation>
    </message>
    <message>
        <source>%1% of peak</source>
        <translation>%1 % der Spitze</translation>
    </message>
    <message>
        <source>Compared run: %1 TFLOP/s</source>
        <translation>Vergleichslauf: %1 TFLOP/s</translation>
    </message>
</context>
<context>
    <name>gui::BenchmarkPage</name>
    <message>
        <source>The GPU to test</source>
        <translation>Die zu testende GPU</translation>
    </message>
    <message>
        <source>Your own layer</source>
        <translation>Eigene Schicht</translation>
    </message>
    <message>
        <source>Your own layer, such as c=64,h=56,k=128</source>
        <translation>Eigene Schicht, etwa c=64,h=56,k=128</translation>
    </message>
    <message>
        <source>Runs this layer in place of the usual ones. You may add n, w, r, s, stride, pad, groups and name.</source>
        <translation>Rechnet diese Schicht statt der üblichen. Möglich sind auch n, w, r, s, stride, pad, groups und name.</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>An&amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>Vergleichen m&amp;it</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>&amp;Run benchmark</source>
        <translation>&amp;Benchmark starten</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Copy the result card</source>
        <translation>Ergebniskarte kopieren</translation>
    </message>
    <message>
        <source>Whose cuDNN to test</source>
        <translation>Wessen cuDNN getestet wird</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The result card, as a picture…</source>
        <translation>Die Ergebniskarte als Bild…</translation>
    </message>
    <message>
        <source>Every figure, as CSV…</source>
        <translation>Alle Werte als CSV…</translation>
    </message>
    <message>
        <source>Every figure, as JSON…</source>
        <translation>Alle Werte als JSON…</translation>
    </message>
    <message>
        <source>There is no GPU to measure.</source>
        <translation>Es gibt keine GPU zum Messen.</translation>
    </message>
    <message>
        <source>Without one, it can still be verified that every file loads, and that cuDNN can prepare its work.</source>
        <translation>Auch ohne GPU lässt sich prüfen, dass jede Datei lädt und cuDNN seine Arbeit vorbereiten kann.</translation>
    </message>
    <message>
        <source>This machine&apos;s cuDNN</source>
        <translation>cuDNN dieses Rechners</translation>
    </message>
    <message>
        <source>&amp;Verify without a GPU</source>
        <translation>Ohne GPU &amp;prüfen</translation>
    </message>
    <message>
        <source>Use the usual layers</source>
        <translation>Übliche Schichten nehmen</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>One layer only, which is quicker</source>
        <translation>Nur eine Schicht, das geht schneller</translation>
    </message>
    <message>
        <source>An earlier result, which may no longer hold.</source>
        <translation>Ein früheres Ergebnis, das vielleicht nicht mehr gilt.</translation>
    </message>
</context>
<context>
    <name>gui::CausesView</name>
    <message>
        <source>Repair…</source>
        <translation>Reparieren…</translation>
    </message>
    <message>
        <source>Run and watch the program instead</source>
        <translation>Stattdessen das Programm starten und beobachten</translation>
    </message>
    <message>
        <source>Not recognised: this text has no message that is known to concern cuDNN.</source>
        <translation>Nicht erkannt: Dieser Text enthält keine bekannte Meldung zu cuDNN.</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>Reparatur: %1</translation>
    </message>
    <message>
        <source>Tell the build where cuDNN is.</source>
        <translation>Sagen Sie dem Build, wo cuDNN liegt.</translation>
    </message>
    <message>
        <source>Nothing that was checked here explains this.</source>
        <translation>Nichts, was hier geprüft wurde, erklärt das.</translation>
    </message>
    <message>
        <source>The program may have an environment of its own, or the log may come from another machine.</source>
        <translation>Das Programm hat vielleicht eine eigene Umgebung, oder das Protokoll stammt von einem anderen Rechner.</translation>
    </message>
    <message>
        <source>Other possible causes</source>
        <translation>Andere mögliche Ursachen</translation>
    </message>
    <message>
        <source>The lines that matter</source>
        <translation>Die entscheidenden Zeilen</translation>
    </message>
</context>
<context>
    <name>gui::ChangePage</name>
    <message>
        <source>Review the changes</source>
        <translation>Die Änderungen im Überblick</translation>
    </message>
    <message>
        <source>Drawing up the plan</source>
        <translation>Der Plan wird erstellt</translation>
    </message>
    <message>
        <source>Try as administrator</source>
        <translation>Als Administrator versuchen</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>Erneute Prüfung</translation>
    </message>
    <message>
        <source>Nothing was changed. This is the current plan.</source>
        <translation>Nichts wurde geändert. Dies ist der aktuelle Plan.</translation>
    </message>
    <message>
        <source>Only partly done</source>
        <translation>Nur teilweise erledigt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>Z&amp;urücknehmen…</translation>
    </message>
    <message>
        <source>&amp;Replace the framework</source>
        <translation>Framework e&amp;rsetzen</translation>
    </message>
    <message>
        <source>Change the &amp;system&apos;s packages</source>
        <translation>Pakete des &amp;Systems ändern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>gui::DestinationPage</name>
    <message>
        <source>&amp;Just me</source>
        <translation>&amp;Nur ich</translation>
    </message>
    <message>
        <source>It goes into your home folder, and your new terminals are told where. No password is needed.</source>
        <translation>Es kommt in Ihren persönlichen Ordner, und Ihre neuen Terminals erfahren den Ort. Ein Passwort ist nicht nötig.</translation>
    </message>
    <message>
        <source>The environment</source>
        <translation>Die Umgebung</translation>
    </message>
    <message>
        <source>The folder</source>
        <translation>Der Ordner</translation>
    </message>
    <message>
        <source>&amp;Toolkit</source>
        <translation>&amp;Toolkit</translation>
    </message>
    <message>
        <source>Choose a project or an environment</source>
        <translation>Projekt oder Umgebung wählen</translation>
    </message>
    <message>
        <source>Choose a folder for cuDNN</source>
        <translation>Ordner für cuDNN wählen</translation>
    </message>
    <message>
        <source>&amp;Everyone</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;One environment</source>
        <translation>Eine &amp;Umgebung</translation>
    </message>
    <message>
        <source>Only that Python environment or program gets it.</source>
        <translation>Nur diese Python-Umgebung oder dieses Programm erhält es.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>A &amp;folder</source>
        <translation>Ein &amp;Ordner</translation>
    </message>
    <message>
        <source>Nothing else is changed, and the folder can be moved. That suits a cluster or an image.</source>
        <translation>Sonst wird nichts geändert, und der Ordner lässt sich verschieben. Das passt für Cluster und Images.</translation>
    </message>
    <message>
        <source>That takes a CUDA toolkit, and none was found.</source>
        <translation>Dafür ist ein CUDA-Toolkit nötig, und es wurde keines gefunden.</translation>
    </message>
    <message>
        <source>It goes into the toolkit, which has %1 now.</source>
        <translation>Es kommt in das Toolkit, das jetzt %1 hat.</translation>
    </message>
    <message>
        <source>It goes into the toolkit, which has no cuDNN yet.</source>
        <translation>Es kommt in das Toolkit, das noch kein cuDNN hat.</translation>
    </message>
    <message>
        <source>That takes the administrator&apos;s password.</source>
        <translation>Dafür ist das Administratorpasswort nötig.</translation>
    </message>
    <message>
        <source>For building your own CUDA code or a PyTorch extension. It needs no password.</source>
        <translation>Zum Bauen von eigenem CUDA-Code oder einer PyTorch-Erweiterung. Es ist kein Passwort nötig.</translation>
    </message>
    <message>
        <source>A compiler goes only into folders of your own.</source>
        <translation>Ein Compiler kommt nur in Ihre eigenen Ordner.</translation>
    </message>
    <message>
        <source>Add a CUDA &amp;compiler (nvcc)</source>
        <translation>CUDA-&amp;Compiler (nvcc) hinzufügen</translation>
    </message>
</context>
<context>
    <name>gui::FrameworkPage</name>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installieren</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Wird installiert</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Install a framework</source>
        <translation>Ein Framework installieren</translation>
    </message>
    <message>
        <source>&amp;Framework</source>
        <translation>&amp;Framework</translation>
    </message>
    <message>
        <source>Choose a project or an environment</source>
        <translation>Wählen Sie ein Projekt oder eine Umgebung</translation>
    </message>
    <message>
        <source>You get the newest build that suits the GPU and the driver.</source>
        <translation>Sie bekommen die neueste Variante, die zur GPU und zum Treiber passt.</translation>
    </message>
    <message>
        <source>It goes into the project&apos;s environment. A folder that has none gets a new .venv.</source>
        <translation>Sie kommt in die Umgebung des Projekts. Ein Ordner ohne Umgebung bekommt ein neues .venv.</translation>
    </message>
    <message>
        <source>You will see every change before it is made, and can undo it.</source>
        <translation>Sie sehen jede Änderung vorher und können sie rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Show the plan</source>
        <translation>Plan &amp;zeigen</translation>
    </message>
    <message>
        <source>Testing it on the GPU</source>
        <translation>Test auf der GPU</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
</context>
<context>
    <name>gui::GoalPage</name>
    <message>
        <source>What do you want to run?</source>
        <translation>Was möchten Sie ausführen?</translation>
    </message>
    <message>
        <source>You will see every change before it is made, and can undo it.</source>
        <translation>Sie sehen jede Änderung vorher und können sie zurücknehmen.</translation>
    </message>
    <message>
        <source>The build that suits your GPU, with its own cuDNN, in a Python environment.</source>
        <translation>Der Build, der zu Ihrer GPU passt, mit eigenem cuDNN, in einer Python-Umgebung.</translation>
    </message>
    <message>
        <source>&amp;My own CUDA code</source>
        <translation>&amp;Meinen eigenen CUDA-Code</translation>
    </message>
    <message>
        <source>A CUDA compiler and cuDNN, in your home folder.</source>
        <translation>Ein CUDA-Compiler und cuDNN, in Ihrem Home-Ordner.</translation>
    </message>
    <message>
        <source>cuDNN and its headers, for the compiler that you have.</source>
        <translation>cuDNN und seine Header, für Ihren vorhandenen Compiler.</translation>
    </message>
    <message>
        <source>&amp;Only cuDNN</source>
        <translation>&amp;Nur cuDNN</translation>
    </message>
    <message>
        <source>For a program that is built already.</source>
        <translation>Für ein Programm, das schon gebaut ist.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>gui::Guide</name>
    <message>
        <source>Deep check</source>
        <translation>Gründlich prüfen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Run and watch it…</source>
        <translation>Starten und beobachten…</translation>
    </message>
    <message>
        <source>Check the whole machine</source>
        <translation>Ganzen Rechner prüfen</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>Installieren…</translation>
    </message>
    <message>
        <source>Choose another release…</source>
        <translation>Andere Version wählen…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparieren…</translation>
    </message>
    <message>
        <source>Switch…</source>
        <translation>Wechseln…</translation>
    </message>
    <message>
        <source>Make the folder…</source>
        <translation>Ordner anlegen…</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>Aufräumen…</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Run benchmark</source>
        <translation>Benchmark starten</translation>
    </message>
    <message>
        <source>Show what is installed</source>
        <translation>Installiertes zeigen</translation>
    </message>
    <message>
        <source>Install just for me</source>
        <translation>Nur für mich installieren</translation>
    </message>
    <message>
        <source>Choose a cuDNN archive</source>
        <translation>cuDNN-Archiv wählen</translation>
    </message>
    <message>
        <source>Choose a folder for cuDNN</source>
        <translation>Ordner für cuDNN wählen</translation>
    </message>
    <message>
        <source>Choose a toolkit&apos;s folder…</source>
        <translation>Ordner eines Toolkits wählen…</translation>
    </message>
    <message>
        <source>Show the toolkits</source>
        <translation>Toolkits zeigen</translation>
    </message>
    <message>
        <source>Choose an archive…</source>
        <translation>Archiv wählen…</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose the program…</source>
        <translation>Programm wählen…</translation>
    </message>
    <message>
        <source>Repair just for me</source>
        <translation>Nur für mich reparieren</translation>
    </message>
    <message>
        <source>Try as administrator</source>
        <translation>Als Administrator versuchen</translation>
    </message>
    <message>
        <source>Replace the framework…</source>
        <translation>Framework ersetzen…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Download settings</source>
        <translation>Download-Einstellungen</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Meldung kopieren</translation>
    </message>
    <message>
        <source>Choose the folder of a CUDA toolkit</source>
        <translation>Ordner eines CUDA-Toolkits wählen</translation>
    </message>
    <message>
        <source>Copy sudo command</source>
        <translation>sudo-Befehl kopieren</translation>
    </message>
    <message>
        <source>Go ahead all the same…</source>
        <translation>Trotzdem fortfahren…</translation>
    </message>
    <message>
        <source>Give the shell longer…</source>
        <translation>Der Shell mehr Zeit geben…</translation>
    </message>
    <message>
        <source>For another machine…</source>
        <translation>Für einen anderen Rechner…</translation>
    </message>
    <message>
        <source>Install a compiler…</source>
        <translation>Compiler installieren…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Zurücknehmen…</translation>
    </message>
    <message>
        <source>Verify without a GPU</source>
        <translation>Ohne GPU prüfen</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Copy it, to ask for help</source>
        <translation>Kopieren, um nach Hilfe zu fragen</translation>
    </message>
</context>
<context>
    <name>gui::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>cuDNN Setup has changed nothing on this machine.</source>
        <translation>cuDNN Setup hat auf diesem Rechner nichts geändert.</translation>
    </message>
    <message>
        <source>Show older changes</source>
        <translation>Ältere Änderungen zeigen</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Zurücknehmen…</translation>
    </message>
    <message>
        <source>Free %1…</source>
        <translation>%1 freigeben…</translation>
    </message>
    <message>
        <source>What was wrong: %1</source>
        <translation>Das war der Fehler: %1</translation>
    </message>
    <message>
        <source>Undo puts files back exactly, and stops if that would overwrite a later change.</source>
        <translation>Das Zurücknehmen stellt Dateien genau wieder her und hält an, wenn es eine spätere Änderung überschreiben würde.</translation>
    </message>
    <message>
        <source>Each install and repair will be listed here, with the files that it changed and a way to undo it.</source>
        <translation>Jede Installation und Reparatur erscheint hier, mit den geänderten Dateien und der Möglichkeit, sie zurückzunehmen.</translation>
    </message>
    <message>
        <source>See what this machine needs</source>
        <translation>Sehen, was dieser Rechner braucht</translation>
    </message>
</context>
<context>
    <name>gui::InstalledPage</name>
    <message>
        <source>from the package %1 (%2)</source>
        <extracomment>%1 is a package, and %2 its manager, such as pip.</extracomment>
        <translation>aus dem Paket %1 (%2)</translation>
    </message>
    <message>
        <source>installed by cuDNN Setup</source>
        <translation>von cuDNN Setup installiert</translation>
    </message>
    <message>
        <source>copied in by hand</source>
        <translation>von Hand kopiert</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Install cuDNN…</source>
        <translation>cuDNN installieren…</translation>
    </message>
    <message>
        <source>Add a toolkit…</source>
        <translation>Toolkit hinzufügen…</translation>
    </message>
    <message>
        <source>For builds</source>
        <translation>Für Builds</translation>
    </message>
    <message>
        <source>Copy the settings for a shell, CMake and Bazel</source>
        <translation>Einstellungen für Shell, CMake und Bazel kopieren</translation>
    </message>
    <message>
        <source>Copy a modulefile</source>
        <translation>Modulefile kopieren</translation>
    </message>
    <message>
        <source>Make one folder of links for build scripts…</source>
        <translation>Einen Ordner mit Links für Build-Skripte anlegen…</translation>
    </message>
    <message>
        <source>No copy was found.</source>
        <translation>Es wurde keine Kopie gefunden.</translation>
    </message>
    <message>
        <source>CUDA toolkits</source>
        <translation>CUDA-Toolkits</translation>
    </message>
    <message>
        <source>None was found. Add yours if it is in an unusual place.</source>
        <translation>Es wurde keines gefunden. Fügen Sie Ihres hinzu, wenn es an einem ungewöhnlichen Ort liegt.</translation>
    </message>
    <message>
        <source>Backups and downloads</source>
        <translation>Sicherungen und Downloads</translation>
    </message>
    <message>
        <source>owned by %1</source>
        <extracomment>%1 is an account, such as root.</extracomment>
        <translation>gehört %1</translation>
    </message>
    <message>
        <source>not the default</source>
        <translation>nicht der Standard</translation>
    </message>
    <message>
        <source>used by %1</source>
        <translation>Nutzer: %1</translation>
    </message>
    <message>
        <source>%1, the default</source>
        <translation>%1, der Standard</translation>
    </message>
    <message>
        <source>Make default…</source>
        <translation>Als Standard…</translation>
    </message>
    <message>
        <source>Install cuDNN in it…</source>
        <translation>cuDNN darin installieren…</translation>
    </message>
    <message>
        <source>nothing was found that uses it</source>
        <translation>kein Nutzer gefunden</translation>
    </message>
    <message>
        <source>Update…</source>
        <translation>Aktualisieren…</translation>
    </message>
    <message>
        <source>Uninstall…</source>
        <translation>Deinstallieren…</translation>
    </message>
    <message>
        <source>Undo it in History</source>
        <translation>Im Verlauf zurücknehmen</translation>
    </message>
    <message>
        <source>Copy the command that removes it</source>
        <translation>Befehl zum Entfernen kopieren</translation>
    </message>
    <message>
        <source>Copy build flags</source>
        <translation>Build-Optionen kopieren</translation>
    </message>
    <message>
        <source>Backups take %1, and downloads %2</source>
        <translation>Sicherungen belegen %1, Downloads %2</translation>
    </message>
    <message>
        <source>They make Undo and repairs without a network possible. Downloads are kept in %1.</source>
        <translation>Sie ermöglichen das Zurücknehmen und Reparaturen ohne Netz. Downloads liegen in %1.</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>Aufräumen…</translation>
    </message>
    <message>
        <source>Delete only the downloads…</source>
        <translation>Nur die Downloads löschen…</translation>
    </message>
    <message>
        <source>Move the downloads…</source>
        <translation>Downloads verschieben…</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>The settings are on the clipboard.</source>
        <translation>Die Einstellungen sind in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Keep downloads in</source>
        <translation>Downloads speichern in</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The downloads were moved.</source>
        <translation>Die Downloads wurden verschoben.</translation>
    </message>
</context>
<context>
    <name>gui::MainWindow</name>
    <message>
        <source>That will be opened when this change is done.</source>
        <translation>Das wird geöffnet, wenn diese Änderung fertig ist.</translation>
    </message>
    <message>
        <source>That is not a file on this machine.</source>
        <translation>Das ist keine Datei auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Save it here first, and drop the saved file.</source>
        <translation>Speichern Sie sie erst hier, und ziehen Sie dann die gespeicherte Datei her.</translation>
    </message>
    <message>
        <source>A change is under way.</source>
        <translation>Eine Änderung läuft gerade.</translation>
    </message>
    <message>
        <source>If you stop it, what it has done so far is put back. A change that is too far along is finished first.</source>
        <translation>Wenn Sie sie anhalten, wird das Bisherige zurückgesetzt. Eine Änderung, die schon zu weit ist, wird erst beendet.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>Weiter warten</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Anhalten und schließen</translation>
    </message>
</context>
<context>
    <name>gui::ProgramsPage</name>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Choose a program, a script or a log</source>
        <translation>Programm, Skript oder Protokoll wählen</translation>
    </message>
    <message>
        <source>Choose a project…</source>
        <translation>Projekt wählen…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Install a framework…</source>
        <translation>Framework installieren…</translation>
    </message>
    <message>
        <source>Copy a bug report</source>
        <translation>Fehlerbericht kopieren</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>Anderes wählen…</translation>
    </message>
    <message>
        <source>Choose a project or an environment</source>
        <translation>Projekt oder Umgebung wählen</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>Der Bericht ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>User and host names were removed. Read it before you post it.</source>
        <translation>Benutzer- und Rechnernamen wurden entfernt. Lesen Sie ihn, bevor Sie ihn veröffentlichen.</translation>
    </message>
    <message>
        <source>Type a command first, or paste an error.</source>
        <translation>Geben Sie zuerst einen Befehl ein, oder fügen Sie einen Fehler ein.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Running it. You may stop it once it has loaded its libraries</source>
        <translation>Er läuft. Sie können ihn anhalten, sobald er seine Bibliotheken geladen hat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>What it printed may name the cause.</source>
        <translation>Seine Ausgabe nennt vielleicht die Ursache.</translation>
    </message>
    <message>
        <source>Explain it</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>No environment with PyTorch, JAX or another framework was found.</source>
        <translation>Es wurde keine Umgebung mit PyTorch, JAX oder einem anderen Framework gefunden.</translation>
    </message>
    <message>
        <source>If yours is in an unusual place, choose its project. Nothing in it is run.</source>
        <translation>Liegt Ihre an einem ungewöhnlichen Ort, wählen Sie ihr Projekt. Nichts darin wird ausgeführt.</translation>
    </message>
    <message>
        <source>Found on this machine</source>
        <translation>Auf diesem Rechner gefunden</translation>
    </message>
    <message>
        <source>Each answer is a prediction, made without running anything, until a test has confirmed it.</source>
        <translation>Jede Antwort ist eine Vorhersage, für die nichts ausgeführt wurde, bis ein Test sie bestätigt hat.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Show its libraries</source>
        <translation>Bibliotheken zeigen</translation>
    </message>
    <message>
        <source>Take off this list</source>
        <translation>Von der Liste nehmen</translation>
    </message>
    <message>
        <source>What the command prints</source>
        <translation>Was der Befehl ausgibt</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Set one up…</source>
        <translation>Eine einrichten…</translation>
    </message>
</context>
<context>
    <name>gui::QuestionBox</name>
    <message>
        <source>Type the command that fails, paste its error, or drop a project, a notebook, a program or a log.</source>
        <translation>Geben Sie den Befehl ein, der scheitert, fügen Sie seinen Fehler ein, oder ziehen Sie ein Projekt, Notebook, Programm oder Protokoll hierher.</translation>
    </message>
    <message>
        <source>Choose the folder to run it in</source>
        <translation>Ordner wählen, in dem er laufen soll</translation>
    </message>
    <message>
        <source>in %1</source>
        <extracomment>%1 is the folder in which a command is run.</extracomment>
        <translation>in %1</translation>
    </message>
    <message>
        <source>&amp;Explain it</source>
        <translation>&amp;Erklären</translation>
    </message>
    <message>
        <source>&amp;Check it</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Run and watch</source>
        <translation>&amp;Starten und beobachten</translation>
    </message>
</context>
<context>
    <name>gui::ReleasePage</name>
    <message>
        <source>Release</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Choose a cuDNN archive</source>
        <translation>cuDNN-Archiv wählen</translation>
    </message>
    <message>
        <source>Choose an unpacked cuDNN</source>
        <translation>Entpacktes cuDNN wählen</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>empfohlen</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>&amp;Download it</source>
        <translation>Herunter&amp;laden</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>%1, without a toolkit</source>
        <translation>%1, ohne Toolkit</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Für</translation>
    </message>
    <message>
        <source>Choose a toolkit&apos;s folder…</source>
        <translation>Ordner eines Toolkits wählen…</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found. cuDNN can be installed without one.</source>
        <translation>Es wurde kein CUDA-Toolkit gefunden. cuDNN lässt sich auch ohne installieren.</translation>
    </message>
    <message>
        <source>Choose the CUDA that your program was built for.</source>
        <translation>Wählen Sie das CUDA, für das Ihr Programm gebaut wurde.</translation>
    </message>
    <message>
        <source>Use a file that you have, or drop it on this window</source>
        <translation>Eine vorhandene Datei nehmen oder auf dieses Fenster ziehen</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>The SHA-256 that your file should have</source>
        <translation>Die SHA-256-Summe, die Ihre Datei haben soll</translation>
    </message>
    <message>
        <source>Only download it, for a machine without a network:</source>
        <translation>Nur herunterladen, für einen Rechner ohne Netz:</translation>
    </message>
    <message>
        <source>For one without a CUDA toolkit…</source>
        <translation>Für einen ohne CUDA-Toolkit…</translation>
    </message>
    <message>
        <source>For one with a CUDA toolkit…</source>
        <translation>Für einen mit CUDA-Toolkit…</translation>
    </message>
    <message>
        <source>Choose a folder for the download</source>
        <translation>Ordner für den Download wählen</translation>
    </message>
    <message>
        <source>Download settings</source>
        <translation>Download-Einstellungen</translation>
    </message>
    <message>
        <source>downloaded already</source>
        <translation>schon heruntergeladen</translation>
    </message>
    <message>
        <source>Looking for releases…</source>
        <translation>Versionen werden gesucht…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>The server cannot be reached. Fetch the file with a browser, here or on another machine.</source>
        <translation>Der Server ist nicht erreichbar. Holen Sie die Datei mit einem Browser, hier oder auf einem anderen Rechner.</translation>
    </message>
    <message>
        <source>It is picked up as soon as it is in %1.</source>
        <translation>Sie wird übernommen, sobald sie in %1 liegt.</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Was schiefging</translation>
    </message>
    <message>
        <source>Install the static libraries too</source>
        <translation>Auch die statischen Bibliotheken installieren</translation>
    </message>
    <message>
        <source>Keep no backup of the files that it replaces</source>
        <translation>Keine Sicherung der ersetzten Dateien behalten</translation>
    </message>
    <message>
        <source>Without a toolkit it needs two more files, whose links follow later.</source>
        <translation>Ohne Toolkit braucht es zwei weitere Dateien, deren Links später folgen.</translation>
    </message>
</context>
<context>
    <name>gui::RepairPage</name>
    <message>
        <source>Left as it is</source>
        <translation>Bleibt, wie es ist</translation>
    </message>
    <message>
        <source>This needs the files of cuDNN %1.</source>
        <translation>Dafür werden die Dateien von cuDNN %1 benötigt.</translation>
    </message>
    <message>
        <source>This needs a cuDNN for CUDA %1.</source>
        <translation>Dafür wird ein cuDNN für CUDA %1 benötigt.</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Partly repaired</source>
        <translation>Teilweise repariert</translation>
    </message>
    <message>
        <source>Review the repair</source>
        <translation>Die Reparatur im Überblick</translation>
    </message>
    <message>
        <source>&amp;Repair now</source>
        <translation>Jetzt &amp;reparieren</translation>
    </message>
    <message>
        <source>Repair just for me</source>
        <translation>Nur für mich reparieren</translation>
    </message>
    <message>
        <source>Looking for the files</source>
        <translation>Die Dateien werden gesucht</translation>
    </message>
    <message>
        <source>It is picked up as soon as it is in %1.</source>
        <translation>Sie wird übernommen, sobald sie in %1 liegt.</translation>
    </message>
    <message>
        <source>%1 can be downloaded. You will then see the whole plan, before anything is changed.</source>
        <translation>%1 kann heruntergeladen werden. Danach sehen Sie den ganzen Plan, bevor etwas geändert wird.</translation>
    </message>
    <message>
        <source>&amp;Download the files</source>
        <translation>Dateien &amp;herunterladen</translation>
    </message>
    <message>
        <source>The server cannot be reached. Fetch the file with a browser, here or on another machine.</source>
        <translation>Der Server ist nicht erreichbar. Holen Sie die Datei mit einem Browser, hier oder auf einem anderen Rechner.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Repair only the rest</source>
        <translation>Nur den Rest reparieren</translation>
    </message>
    <message>
        <source>The files come from %1.</source>
        <translation>Die Dateien kommen aus %1.</translation>
    </message>
    <message>
        <source>What this fixes</source>
        <translation>Was das behebt</translation>
    </message>
    <message>
        <source>Choose another release…</source>
        <translation>Andere Version wählen…</translation>
    </message>
    <message>
        <source>The rest can be repaired without replacing the framework.</source>
        <translation>Der Rest lässt sich reparieren, ohne das Framework zu ersetzen.</translation>
    </message>
    <message>
        <source>The rest can be repaired without changing the system&apos;s packages.</source>
        <translation>Der Rest lässt sich reparieren, ohne die Pakete des Systems zu ändern.</translation>
    </message>
    <message>
        <source>Ready for the restart</source>
        <translation>Bereit für den Neustart</translation>
    </message>
    <message>
        <source>&amp;Repair the rest</source>
        <translation>Den Rest &amp;reparieren</translation>
    </message>
</context>
<context>
    <name>gui::RunView</name>
    <message>
        <source>The pass that the chart shows</source>
        <translation>Der Durchlauf, den das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Table of speeds</source>
        <translation>Tabelle der Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>%1 under load: %2</source>
        <translation>%1 unter Last: %2</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Of peak</source>
        <translation>Der Spitze</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>The files that were tested</source>
        <translation>Die getesteten Dateien</translation>
    </message>
</context>
<context>
    <name>gui::Session</name>
    <message>
        <source>Looking at this machine…</source>
        <translation>Dieser Rechner wird untersucht…</translation>
    </message>
    <message>
        <source>%1 failed its test.</source>
        <translation>%1 hat den Test nicht bestanden.</translation>
    </message>
</context>
<context>
    <name>gui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;On</source>
        <translation>&amp;Ein</translation>
    </message>
    <message>
        <source>Check at each login</source>
        <translation>Bei jeder Anmeldung prüfen</translation>
    </message>
    <message>
        <source>If an upgrade has broken a cuDNN that worked, one notification says what changed. Nothing stays running.</source>
        <translation>Hat ein Upgrade ein funktionierendes cuDNN beschädigt, nennt eine einzige Benachrichtigung die Änderung. Nichts läuft weiter.</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>German and Chinese were translated by a language model.</source>
        <translation>Deutsch und Chinesisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>cuDNN Setup is in your menu.</source>
        <translation>cuDNN Setup ist in Ihrem Menü.</translation>
    </message>
    <message>
        <source>Add to my menu</source>
        <translation>Zu meinem Menü hinzufügen</translation>
    </message>
    <message>
        <source>Keeps a copy of this program in your home folder.</source>
        <translation>Legt eine Kopie dieses Programms in Ihrem persönlichen Ordner ab.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Package &amp;index</source>
        <translation>Paket&amp;index</translation>
    </message>
    <message>
        <source>That of pip or uv, or else NVIDIA&apos;s</source>
        <translation>Der von pip oder uv, sonst der von NVIDIA</translation>
    </message>
    <message>
        <source>Mi&amp;rror</source>
        <translation>S&amp;piegel</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s own server</source>
        <translation>NVIDIAs eigener Server</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Spei&amp;chern</translation>
    </message>
    <message>
        <source>Saved. The command line uses these too.</source>
        <translation>Gespeichert. Auch die Kommandozeile nutzt diese Angaben.</translation>
    </message>
    <message>
        <source>Where downloads come from</source>
        <translation>Woher Downloads kommen</translation>
    </message>
    <message>
        <source>A Python package index has the smallest downloads. A mirror is a copy of NVIDIA&apos;s redist folder.</source>
        <translation>Ein Python-Paketindex hat die kleinsten Downloads. Ein Spiegel ist eine Kopie von NVIDIAs redist-Ordner.</translation>
    </message>
    <message>
        <source>Time for your shell to start</source>
        <translation>Startzeit für Ihre Shell</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>A check starts it to learn what a terminal sets. On a cluster that can take long.</source>
        <translation>Eine Prüfung startet sie, um zu erfahren, was ein Terminal setzt. Auf einem Cluster kann das lange dauern.</translation>
    </message>
    <message>
        <source>Py&amp;Torch&apos;s indexes</source>
        <translation>Indizes von Py&amp;Torch</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own server</source>
        <translation>Der eigene Server von PyTorch</translation>
    </message>
</context>
<context>
    <name>gui::Sidebar</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Version %1. Not made or endorsed by NVIDIA.</source>
        <translation>Version %1. Weder von NVIDIA erstellt noch unterstützt.</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
</context>
<context>
    <name>gui::StatusPage</name>
    <message>
        <source>&amp;Check again</source>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>&amp;Deep check</source>
        <translation>Gründlich &amp;prüfen</translation>
    </message>
    <message>
        <source>Nothing is changed by looking.</source>
        <translation>Dabei wird nichts geändert.</translation>
    </message>
    <message>
        <source>You will see every change before it is made, and can undo it.</source>
        <translation>Sie sehen jede Änderung vorher und können sie zurücknehmen.</translation>
    </message>
    <message>
        <source>Repair shows its plan first, and can be undone.</source>
        <translation>Die Reparatur zeigt zuerst ihren Plan und lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>What to do is below.</source>
        <translation>Was zu tun ist, steht unten.</translation>
    </message>
    <message>
        <source>Every part was loaded just now. The benchmark tests it on the GPU.</source>
        <translation>Alle Teile wurden soeben geladen. Der Benchmark testet es auf der GPU.</translation>
    </message>
    <message>
        <source>Every part was loaded just now.</source>
        <translation>Alle Teile wurden soeben geladen.</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>Reparatur: %1</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Install &amp;another release…</source>
        <translation>&amp;Andere Version…</translation>
    </message>
    <message>
        <source>Check the &amp;whole machine</source>
        <translation>Ganzen Rec&amp;hner prüfen</translation>
    </message>
    <message>
        <source>Also reads every file, to find any that has been altered.</source>
        <translation>Liest auch jede Datei, um veränderte zu finden.</translation>
    </message>
    <message>
        <source>The toolkit to view. That changes nothing.</source>
        <translation>Das Toolkit, das angezeigt wird. Das ändert nichts.</translation>
    </message>
    <message>
        <source>It has been tested on the GPU, and has not changed since.</source>
        <translation>Es wurde auf der GPU getestet und hat sich seither nicht geändert.</translation>
    </message>
    <message>
        <source>That is what it did when it was run.</source>
        <translation>So hat es sich beim Ausführen verhalten.</translation>
    </message>
    <message>
        <source>That is a prediction, made without running it.</source>
        <translation>Das ist eine Vorhersage, für die es nicht ausgeführt wurde.</translation>
    </message>
    <message>
        <source>Where programs look for cuDNN</source>
        <translation>Wo Programme nach cuDNN suchen</translation>
    </message>
    <message>
        <source>View %1 (%2)</source>
        <extracomment>A choice that changes nothing. %1 is a toolkit such as &quot;CUDA 13.0&quot;, and %2 its folder&apos;s name.</extracomment>
        <translation>%1 ansehen (%2)</translation>
    </message>
    <message>
        <source>Stop viewing</source>
        <translation>Ansicht verlassen</translation>
    </message>
    <message>
        <source>You are only viewing %1.</source>
        <translation>Sie sehen %1 nur an.</translation>
    </message>
    <message>
        <source>Your programs go on using %1 until you switch.</source>
        <translation>Ihre Programme nutzen weiter %1, bis Sie wechseln.</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>Erneut testen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparieren…</translation>
    </message>
    <message>
        <source>Repair only this…</source>
        <translation>Nur dies reparieren…</translation>
    </message>
    <message>
        <source>Repairs and installs choose for that machine too.</source>
        <translation>Auch Reparaturen und Installationen wählen für jenen Rechner.</translation>
    </message>
    <message>
        <source>Back to this machine</source>
        <translation>Zurück zu diesem Rechner</translation>
    </message>
    <message>
        <source>Repair shows its plan first, and what of it can be undone.</source>
        <translation>Die Reparatur zeigt zuerst ihren Plan und was sich davon zurücknehmen lässt.</translation>
    </message>
    <message>
        <source>It is on the clipboard.</source>
        <translation>Es ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Say what you want to run, and you get the plan for all that it needs.</source>
        <translation>Sagen Sie, was Sie ausführen möchten, und Sie erhalten den Plan für alles, was dazu nötig ist.</translation>
    </message>
    <message>
        <source>The Programs page shows what each of them gets.</source>
        <translation>Die Seite „Programme“ zeigt, was jede davon erhält.</translation>
    </message>
    <message>
        <source>Your programs</source>
        <translation>Ihre Programme</translation>
    </message>
    <message>
        <source>No environment with PyTorch, JAX or another framework was found.</source>
        <translation>Es wurde keine Umgebung mit PyTorch, JAX oder einem anderen Framework gefunden.</translation>
    </message>
    <message>
        <source>Set one up…</source>
        <translation>Eine einrichten…</translation>
    </message>
    <message>
        <source>Check a program of mine…</source>
        <translation>Eigenes Programm prüfen…</translation>
    </message>
    <message>
        <source>Nothing that uses the GPU is installed yet.</source>
        <translation>Es ist noch nichts installiert, was die GPU nutzt.</translation>
    </message>
    <message>
        <source>PyTorch, JAX and TensorFlow bring their own cuDNN, and need no CUDA toolkit and no password.</source>
        <translation>PyTorch, JAX und TensorFlow bringen ihr eigenes cuDNN mit und brauchen weder CUDA-Toolkit noch Passwort.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found. For your own CUDA code, you get a compiler too.</source>
        <translation>Es wurde kein CUDA-Toolkit gefunden. Für eigenen CUDA-Code erhalten Sie auch einen Compiler.</translation>
    </message>
    <message>
        <source>For your own CUDA code, cuDNN goes into your CUDA toolkit.</source>
        <translation>Für eigenen CUDA-Code kommt cuDNN in Ihr CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>Choose what to run…</source>
        <translation>Wählen, was laufen soll…</translation>
    </message>
    <message>
        <source>I have a toolkit…</source>
        <translation>Ich habe ein Toolkit…</translation>
    </message>
</context>
<context>
    <name>gui::Task</name>
    <message>
        <source>NVIDIA&apos;s licence</source>
        <translation>Lizenz von NVIDIA</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Drawing up the plan</source>
        <translation>Der Plan wird erstellt</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Recovering the interrupted change</source>
        <translation>Die unterbrochene Änderung wird bereinigt</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Accept the licence and download</source>
        <translation>Lizenz akzeptieren und herunterladen</translation>
    </message>
    <message>
        <source>This desktop seems to have no way to ask for the administrator&apos;s password.</source>
        <translation>Dieser Desktop kann anscheinend nicht nach dem Administratorpasswort fragen.</translation>
    </message>
    <message>
        <source>Your account does not seem to be an administrator&apos;s.</source>
        <translation>Ihr Konto ist anscheinend kein Administratorkonto.</translation>
    </message>
    <message>
        <source>What the package manager says</source>
        <translation>Was die Paketverwaltung meldet</translation>
    </message>
    <message>
        <source>To make this change for everyone, paste the command into a terminal, or send it to your administrator.</source>
        <translation>Um die Änderung für alle zu machen, fügen Sie den Befehl in ein Terminal ein oder schicken Sie ihn Ihrem Administrator.</translation>
    </message>
    <message>
        <source>I &amp;accept NVIDIA&apos;s licence</source>
        <translation>Ich a&amp;kzeptiere NVIDIAs Lizenz</translation>
    </message>
</context>
<context>
    <name>gui::Watch</name>
    <message>
        <source>cuDNN has stopped working</source>
        <translation>cuDNN funktioniert nicht mehr</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
</context>
<context>
    <name>gui::Wizard</name>
    <message>
        <source>Release</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Which cuDNN?</source>
        <translation>Welches cuDNN?</translation>
    </message>
    <message>
        <source>Review the changes</source>
        <translation>Die Änderungen im Überblick</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>%1 wird installiert</translation>
    </message>
    <message>
        <source>%1 is installed</source>
        <translation>%1 ist installiert</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installieren</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>%1 is in place, but does not work yet</source>
        <translation>%1 ist installiert, funktioniert aber noch nicht</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Nothing was changed. This is the current plan.</source>
        <translation>Nichts wurde geändert. Dies ist der aktuelle Plan.</translation>
    </message>
    <message>
        <source>Who will use it?</source>
        <translation>Wer soll es nutzen?</translation>
    </message>
    <message>
        <source>Install just for me</source>
        <translation>Nur für mich installieren</translation>
    </message>
    <message>
        <source>Only partly done</source>
        <translation>Nur teilweise erledigt</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>So geht es weiter</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>Z&amp;urücknehmen…</translation>
    </message>
</context>
</TS>
