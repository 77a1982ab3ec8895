<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>%1 bodies have something named “%2”; open one in the window, and extract there</source>
        <translation>%1 Rümpfe enthalten etwas namens „%2“; öffnen Sie einen im Fenster und extrahieren Sie dort</translation>
    </message>
    <message>
        <source>nothing that runs is named “%1”</source>
        <translation>nichts, was ausgeführt wird, heißt „%1“</translation>
    </message>
    <message>
        <source>nothing that runs is named “%1”; did you mean “%2”?</source>
        <translation>nichts, was ausgeführt wird, heißt „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is not computed from the tensors at which the part begins, in their graph</source>
        <translation>„%1“ wird nicht aus den Anfangstensoren des Ausschnitts in deren Graphen berechnet</translation>
    </message>
    <message>
        <source>no node lies between those tensors</source>
        <translation>zwischen diesen Tensoren liegt kein Knoten</translation>
    </message>
    <message>
        <source>no node is chosen</source>
        <translation>kein Knoten ist ausgewählt</translation>
    </message>
    <message>
        <source>the nodes are in different graphs; take them from the step after inline-functions</source>
        <translation>die Knoten liegen in verschiedenen Graphen; wählen Sie sie im Schritt nach inline-functions</translation>
    </message>
    <message>
        <source>nothing calls this function, so there is no data to go with its nodes</source>
        <translation>nichts ruft diese Funktion auf, daher gibt es keine Daten zu ihren Knoten</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>&amp;Vergleichen…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Find where this model and another, or a recording of its tensors, part</source>
        <translation>Finden, wo dieses Modell von einem anderen oder einer Aufzeichnung seiner Tensoren abweicht</translation>
    </message>
    <message>
        <source>Compare with &amp;Another File…</source>
        <translation>Mit &amp;anderer Datei vergleichen…</translation>
    </message>
    <message>
        <source>E&amp;xtract as a Test Case…</source>
        <translation>Als Testfall e&amp;xtrahieren…</translation>
    </message>
    <message>
        <source>Compare with a Model or a Recording</source>
        <translation>Mit Modell oder Aufzeichnung vergleichen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>%1 is the open model, whose weights are still read from it. Choose another name.</source>
        <translation>%1 ist das geöffnete Modell, dessen Gewichte noch daraus gelesen werden. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>%1 was written.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Change &amp;Attribute…</source>
        <translation>&amp;Attribut ändern…</translation>
    </message>
    <message>
        <source>Fix or Open &amp;Dimensions…</source>
        <translation>&amp;Dimensionen festlegen oder öffnen…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Bypass Node</source>
        <translation>Knoten über&amp;brücken</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>Überbrücken</translation>
    </message>
    <message>
        <source>Unmark Output</source>
        <translation>Ausgabemarkierung aufheben</translation>
    </message>
    <message>
        <source>Mark Output</source>
        <translation>Als Ausgabe markieren</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>Bind to a &amp;Constant…</source>
        <translation>An &amp;Konstante binden…</translation>
    </message>
    <message>
        <source>Change &amp;Constant…</source>
        <translation>&amp;Konstante ändern…</translation>
    </message>
    <message>
        <source>Unmark as &amp;Output</source>
        <translation>Aus&amp;gabemarkierung aufheben</translation>
    </message>
    <message>
        <source>Mark as &amp;Output</source>
        <translation>Als Aus&amp;gabe markieren</translation>
    </message>
    <message>
        <source>Change Attribute</source>
        <translation>Attribut ändern</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Wert:</translation>
    </message>
    <message>
        <source>&amp;Attribute:</source>
        <translation>&amp;Attribut:</translation>
    </message>
    <message>
        <source>Bind Input</source>
        <translation>Eingabe binden</translation>
    </message>
    <message>
        <source>Change Constant</source>
        <translation>Konstante ändern</translation>
    </message>
    <message>
        <source>It is %1. Write it as in [[1, 2], [3, 4]]; one number fills it.</source>
        <translation>Der Typ ist %1. Schreiben Sie den Wert wie [[1, 2], [3, 4]]; eine einzelne Zahl füllt ihn ganz.</translation>
    </message>
    <message>
        <source>the input is %1, not %2</source>
        <translation>die Eingabe ist %1, nicht %2</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>Aus &amp;Datei…</translation>
    </message>
    <message>
        <source>Tensors (*.npy *.npz *.pb *.csv)</source>
        <translation>Tensoren (*.npy *.npz *.pb *.csv)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Set Dimensions</source>
        <translation>Dimensionen setzen</translation>
    </message>
    <message>
        <source>&amp;Shape:</source>
        <translation>&amp;Shape:</translation>
    </message>
    <message>
        <source>A number fixes a dimension, and a name or ? opens it, as in batch, 3, 224, 224. A name that you replace is replaced in the other inputs too.</source>
        <translation>Eine Zahl legt eine Dimension fest, ein Name oder ? öffnet sie, etwa batch, 3, 224, 224. Ein Name, den Sie ersetzen, wird auch in den anderen Eingaben ersetzt.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>The exported model gets the new name.</source>
        <translation>Das exportierte Modell erhält den neuen Namen.</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>ein Name darf nicht leer sein</translation>
    </message>
    <message>
        <source>the value</source>
        <translation>der Wert</translation>
    </message>
    <message>
        <source>a flat list is needed, as in [1, 2]</source>
        <translation>eine flache Liste wie [1, 2] ist nötig</translation>
    </message>
    <message>
        <source>a single value is needed</source>
        <translation>ein einzelner Wert ist nötig</translation>
    </message>
    <message>
        <source>“%1” is not a type, such as float32</source>
        <translation>„%1“ ist kein Typ wie etwa float32</translation>
    </message>
    <message>
        <source>“%1” is neither a size nor a name</source>
        <translation>„%1“ ist weder eine Größe noch ein Name</translation>
    </message>
    <message>
        <source>&amp;Replace the test in this folder, which is not empty</source>
        <translation>Den Test in diesem nicht leeren Ordner e&amp;rsetzen</translation>
    </message>
    <message>
        <source>Extract as a Test Case</source>
        <translation>Als Testfall extrahieren</translation>
    </message>
    <message>
        <source>Writes an ONNX model with the tensors that enter and leave it on the present inputs, in the layout of ONNX&apos;s backend tests.</source>
        <translation>Schreibt ein ONNX-Modell samt den Tensoren, die bei den aktuellen Eingaben hinein- und herausgehen, im Aufbau der Backend-Tests von ONNX.</translation>
    </message>
    <message>
        <source>&amp;Extract</source>
        <translation>&amp;Extrahieren</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The &amp;selected nodes</source>
        <translation>Die ausgewählten &amp;Knoten</translation>
    </message>
    <message>
        <source>The selected nodes and &amp;all that lie between them</source>
        <translation>Die ausgewählten Knoten und &amp;alle dazwischen</translation>
    </message>
    <message>
        <source>Everything &amp;between these tensors:</source>
        <translation>Alles &amp;zwischen diesen Tensoren:</translation>
    </message>
    <message>
        <source>The inputs</source>
        <translation>Die Eingaben</translation>
    </message>
    <message>
        <source>The outputs</source>
        <translation>Die Ausgaben</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>Names of tensors, each but the last followed by a comma and a space</source>
        <translation>Namen von Tensoren, getrennt durch Komma und Leerzeichen</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Finding the nodes</source>
        <translation>Knoten werden gesucht</translation>
    </message>
    <message>
        <source>Nodes: %L1, of the model as it was opened.</source>
        <translation>Knoten: %L1, aus dem Modell, wie es geöffnet wurde.</translation>
    </message>
    <message>
        <source>Nodes: %L1, of step %L2 of the conversion.</source>
        <translation>Knoten: %L1, aus Schritt %L2 der Konvertierung.</translation>
    </message>
    <message>
        <source>Running the model, and writing the part…</source>
        <translation>Modell wird ausgeführt und Ausschnitt geschrieben…</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>Extraktion läuft</translation>
    </message>
    <message>
        <source>%1 was written without outputs, since the part fails: %2</source>
        <translation>%1 wurde ohne Ausgaben geschrieben, da der Ausschnitt fehlschlägt: %2</translation>
    </message>
    <message>
        <source>The part cannot be extracted: %1</source>
        <translation>Der Ausschnitt kann nicht extrahiert werden: %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Re&amp;load Model</source>
        <translation>Modell neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Save Workspace</source>
        <translation>Arbeitsbereich &amp;speichern</translation>
    </message>
    <message>
        <source>Save Workspace &amp;As…</source>
        <translation>Arbeitsbereich speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>Bil&amp;d exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;New Tab</source>
        <translation>&amp;Neuer Tab</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open SavedModel &amp;Folder…</source>
        <translation>SavedModel-&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>Open a Model or Workspace</source>
        <translation>Modell oder Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Open a SavedModel</source>
        <translation>SavedModel öffnen</translation>
    </message>
    <message>
        <source>Save the Workspace</source>
        <translation>Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>Workspace (*.opscope)</source>
        <translation>Arbeitsbereich (*.opscope)</translation>
    </message>
    <message>
        <source>A workspace&apos;s name must end in %1.</source>
        <translation>Der Name eines Arbeitsbereichs muss auf %1 enden.</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save your work on %1 as a workspace?</source>
        <translation>Ihre Arbeit an %1 als Arbeitsbereich speichern?</translation>
    </message>
    <message>
        <source>A workspace keeps the inputs, mappings, passes and edits. The model stays as it is.</source>
        <translation>Ein Arbeitsbereich enthält die Eingaben, Zuordnungen, Passes und Bearbeitungen. Das Modell bleibt unverändert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation>&amp;Konvertieren</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Op &amp;Mappings…</source>
        <translation>Op-&amp;Zuordnungen…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Voriger Tab</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About opscope</source>
        <translation>Über &amp;opscope</translation>
    </message>
    <message>
        <source>About opscope</source>
        <translation>Über opscope</translation>
    </message>
    <message>
        <source>A debugger for neural-network graphs.</source>
        <translation>Ein Debugger für Graphen neuronaler Netze.</translation>
    </message>
    <message>
        <source>%1 – opscope</source>
        <translation>%1 – opscope</translation>
    </message>
    <message>
        <source>Op Mappings</source>
        <translation>Op-Zuordnungen</translation>
    </message>
    <message>
        <source>A mapping makes an unknown op run and convert. For an op that opscope knows, it changes only how the op is converted.</source>
        <translation>Eine Zuordnung macht eine unbekannte Op ausführbar und konvertierbar. Bei einer Op, die opscope kennt, ändert sie nur die Konvertierung.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>&amp;Laden…</translation>
    </message>
    <message>
        <source>A known op, such as tf::AddV2</source>
        <translation>Eine bekannte Op, etwa tf::AddV2</translation>
    </message>
    <message>
        <source>&amp;Apply Mapping</source>
        <translation>Zuordnung &amp;anwenden</translation>
    </message>
    <message>
        <source>&amp;Op:</source>
        <translation>&amp;Op:</translation>
    </message>
    <message>
        <source>&amp;Treat as:</source>
        <translation>&amp;Behandeln als:</translation>
    </message>
    <message>
        <source>Or ONNX &amp;body:</source>
        <translation>Oder ONNX-&amp;Rumpf:</translation>
    </message>
    <message>
        <source>a body</source>
        <translation>ein Rumpf</translation>
    </message>
    <message>
        <source>Trying the mapping</source>
        <translation>Zuordnung wird erprobt</translation>
    </message>
    <message>
        <source>This model has no such node.</source>
        <translation>Dieses Modell hat keinen solchen Knoten.</translation>
    </message>
    <message>
        <source>Nodes of this model that it fits: %L1.</source>
        <translation>Passende Knoten in diesem Modell: %L1.</translation>
    </message>
    <message>
        <source>Load Mappings</source>
        <translation>Zuordnungen laden</translation>
    </message>
    <message>
        <source>Op mappings (*.json);;All files (*)</source>
        <translation>Op-Zuordnungen (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save Mappings</source>
        <translation>Zuordnungen speichern</translation>
    </message>
    <message>
        <source>Op mappings (*.json)</source>
        <translation>Op-Zuordnungen (*.json)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>The model has changed on disk. Reloading keeps your inputs, mappings and edits.</source>
        <translation>Die Modelldatei wurde geändert. Beim Neuladen bleiben Ihre Eingaben, Zuordnungen und Bearbeitungen erhalten.</translation>
    </message>
    <message>
        <source>The model&apos;s file was moved or deleted.</source>
        <translation>Die Modelldatei wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>there is no display to open the window on; --help lists the commands that need none</source>
        <translation>es gibt kein Display für das Fenster; --help nennt die Befehle, die keines brauchen</translation>
    </message>
    <message>
        <source>“%1” is %2, and cannot have the shape %3</source>
        <translation>„%1“ ist %2 und kann nicht die Shape %3 haben</translation>
    </message>
    <message>
        <source>This step of the conversion does not have that value.</source>
        <translation>In diesem Schritt der Konvertierung gibt es den Wert nicht.</translation>
    </message>
    <message>
        <source>Reading the value</source>
        <translation>Wert wird gelesen</translation>
    </message>
    <message>
        <source>Inputs were read from %1</source>
        <translation>Eingaben wurden aus %1 gelesen</translation>
    </message>
    <message>
        <source>Guarded classifier</source>
        <translation>Abgesicherter Klassifikator</translation>
    </message>
    <message>
        <source>TensorFlow 1, with an assert, control edges and an unsupported op</source>
        <translation>TensorFlow 1, mit einem Assert, Kontrollkanten und einer nicht unterstützten Op</translation>
    </message>
    <message>
        <source>Branches and calls</source>
        <translation>Zweige und Aufrufe</translation>
    </message>
    <message>
        <source>TensorFlow 2, with an If and a function that you can open and run</source>
        <translation>TensorFlow 2, mit einem If und einer Funktion zum Öffnen und Ausführen</translation>
    </message>
    <message>
        <source>Old convolution block</source>
        <translation>Alter Faltungsblock</translation>
    </message>
    <message>
        <source>ONNX opset 9, to upgrade, fold and decompose</source>
        <translation>ONNX-Opset 9, zum Aktualisieren, Falten und Zerlegen</translation>
    </message>
    <message>
        <source>Foreign op</source>
        <translation>Fremde Op</translation>
    </message>
    <message>
        <source>ONNX in which a converter left TensorFlow&apos;s AddV2</source>
        <translation>ONNX, in dem ein Konverter TensorFlows AddV2 zurückgelassen hat</translation>
    </message>
    <message>
        <source>Attention with a NaN</source>
        <translation>Attention mit NaN</translation>
    </message>
    <message>
        <source>ONNX whose output is NaN, behind a mask of infinities</source>
        <translation>ONNX, das hinter einer Maske aus Inf-Werten NaN ausgibt</translation>
    </message>
    <message>
        <source>Frozen batch</source>
        <translation>Fester Batch</translation>
    </message>
    <message>
        <source>ONNX that works on a batch of 1 and fails on 8</source>
        <translation>ONNX, das mit Batchgröße 1 läuft und mit 8 fehlschlägt</translation>
    </message>
    <message>
        <source>opscope has no sample “%1”</source>
        <translation>opscope hat kein Beispiel „%1“</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Type to find a command</source>
        <translation>Tippen, um einen Befehl zu suchen</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Drag or scroll</source>
        <translation>Ziehen oder scrollen</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Mauszeiger zoomen</translation>
    </message>
    <message>
        <source>Ctrl+Scroll</source>
        <translation>Strg+Scrollen</translation>
    </message>
    <message>
        <source>Walk along edges</source>
        <translation>Kanten folgen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Open a group, subgraph or function</source>
        <translation>Gruppe, Teilgraphen oder Funktion öffnen</translation>
    </message>
    <message>
        <source>Enter or double click</source>
        <translation>Eingabetaste oder Doppelklick</translation>
    </message>
    <message>
        <source>Select several nodes</source>
        <translation>Mehrere Knoten auswählen</translation>
    </message>
    <message>
        <source>Ctrl+Click or Shift+Drag</source>
        <translation>Strg+Klick oder Umschalt+Ziehen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when you next start opscope.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von opscope.</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>Geöffnete Modelle</translation>
    </message>
    <message>
        <source>New Tab</source>
        <translation>Neuer Tab</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>opscope ended before your work was saved. Open it again?</source>
        <translation>opscope wurde beendet, bevor Ihre Arbeit gespeichert war. Wieder öffnen?</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Si&amp;gnature</source>
        <translation>Si&amp;gnatur</translation>
    </message>
    <message>
        <source>&amp;Whole graph</source>
        <translation>Ga&amp;nzer Graph</translation>
    </message>
    <message>
        <source>Each signature has its own inputs and outputs.</source>
        <translation>Jede Signatur hat eigene Ein- und Ausgaben.</translation>
    </message>
    <message>
        <source>Show the graph as it is stored, with all its signatures and the nodes that save, restore and train it.</source>
        <translation>Den Graphen wie gespeichert zeigen, mit allen Signaturen und den Knoten zum Speichern, Wiederherstellen und Trainieren.</translation>
    </message>
    <message>
        <source>Hidden nodes: %L1</source>
        <translation>Ausgeblendete Knoten: %L1</translation>
    </message>
    <message>
        <source>Open a Model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Models that you open will be listed here.
You can also drop a file or a SavedModel&apos;s folder on this window.</source>
        <translation>Hier erscheinen die Modelle, die Sie öffnen.
Sie können auch eine Datei oder einen SavedModel-Ordner auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>an object is needed</source>
        <translation>ein Objekt ist nötig</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>a list is needed</source>
        <translation>eine Liste ist nötig</translation>
    </message>
    <message>
        <source>a string is needed</source>
        <translation>ein String ist nötig</translation>
    </message>
    <message>
        <source>true or false is needed</source>
        <translation>true oder false ist nötig</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>eine Zahl ist nötig</translation>
    </message>
    <message>
        <source>a whole number is needed</source>
        <translation>eine ganze Zahl ist nötig</translation>
    </message>
    <message>
        <source>it cannot be negative</source>
        <translation>darf nicht negativ sein</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>„%1“ ist keiner der Werte %2</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>Modell wird geprüft</translation>
    </message>
    <message>
        <source>%1 has changed since the workspace was saved, so results may differ.</source>
        <translation>%1 wurde seit dem Speichern des Arbeitsbereichs geändert; die Ergebnisse können abweichen.</translation>
    </message>
    <message>
        <source>“%1” did not get its data: %2</source>
        <translation>„%1“ hat keine Daten erhalten: %2</translation>
    </message>
    <message>
        <source>“%1” did not get its data, since the model has no such value.</source>
        <translation>„%1“ hat keine Daten erhalten, da das Modell keinen solchen Wert hat.</translation>
    </message>
    <message>
        <source>The conversion no longer has the step that was on show.</source>
        <translation>Die Konvertierung hat den zuletzt gezeigten Schritt nicht mehr.</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>Ungespeicherte Arbeit ginge bei einem Absturz verloren: %1</translation>
    </message>
    <message>
        <source>it is not valid Base64</source>
        <translation>kein gültiges Base64</translation>
    </message>
    <message>
        <source>the data has the shape %1, not %2</source>
        <translation>die Daten haben die Shape %1, nicht %2</translation>
    </message>
    <message>
        <source>an attribute of this kind cannot be edited</source>
        <translation>ein Attribut dieser Art kann nicht bearbeitet werden</translation>
    </message>
    <message>
        <source>it is not JSON in UTF-8: %1, on line %2</source>
        <translation>kein JSON in UTF-8: %1, in Zeile %2</translation>
    </message>
    <message>
        <source>it is not a workspace of opscope</source>
        <translation>kein Arbeitsbereich von opscope</translation>
    </message>
    <message>
        <source>a newer opscope wrote it, in version %1 of the format; this one reads up to version %2</source>
        <translation>von einem neueren opscope in Formatversion %1 geschrieben; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>* FLOPs are left out where the op or its shapes are not known: %1.</source>
        <translation>* FLOPs fehlen, wo die Op oder ihre Shapes unbekannt sind: %1.</translation>
    </message>
    <message>
        <source>* Each branch, and the body of each loop, is counted once.</source>
        <translation>* Jeder Zweig und jeder Schleifenrumpf wird einmal gezählt.</translation>
    </message>
    <message>
        <source>* A size that only a run can tell counts as 1; a value of unknown rank, a list or a string is left out.</source>
        <translation>* Eine Größe, die erst ein Lauf ergibt, zählt als 1; Werte unbekannten Rangs, Listen und Strings zählen nicht.</translation>
    </message>
    <message>
        <source>Open sizes are taken as those of sample inputs: %1.</source>
        <translation>Für offene Größen gelten die der Beispieleingaben: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 elements are NaN or infinite on one side, as at %3: %4 against %5</source>
        <translation>%1 von %2 Elementen sind auf einer Seite NaN oder unendlich, etwa bei %3: %4 gegenüber %5</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, as at %3: “%4” against “%5”</source>
        <translation>%1 von %2 Elementen weichen ab, etwa bei %3: „%4“ gegenüber „%5“</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3 (%4 of the scale) at %5: %6 against %7</source>
        <translation>%1 von %2 Elementen weichen ab, um bis zu %3 (%4 der Größenordnung) bei %5: %6 gegenüber %7</translation>
    </message>
    <message>
        <source>%1 items against %2</source>
        <translation>%1 Einträge gegenüber %2</translation>
    </message>
    <message>
        <source>the same numbers, but %1 against %2</source>
        <translation>dieselben Zahlen, aber %1 gegenüber %2</translation>
    </message>
    <message>
        <source>all elements are equal</source>
        <translation>alle Elemente sind gleich</translation>
    </message>
    <message>
        <source>in item %1, %2</source>
        <translation>in Eintrag %1: %2</translation>
    </message>
    <message>
        <source>it is part of a cycle: it depends on its own result</source>
        <translation>ist Teil eines Zyklus: hängt vom eigenen Ergebnis ab</translation>
    </message>
    <message>
        <source>the output “%1” of “%2” is not made by any node</source>
        <translation>die Ausgabe „%1“ von „%2“ wird von keinem Knoten erzeugt</translation>
    </message>
    <message>
        <source>its input “%1” is not made by any node</source>
        <translation>die Eingabe „%1“ wird von keinem Knoten erzeugt</translation>
    </message>
    <message>
        <source>its mapping uses the op that it defines</source>
        <translation>die Zuordnung verwendet die Op, die sie definiert</translation>
    </message>
    <message>
        <source>its mapping uses %1, which is not supported</source>
        <translation>die Zuordnung verwendet %1, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>The outputs need it. %1</source>
        <translation>Die Ausgaben brauchen diese Op. %1</translation>
    </message>
    <message>
        <source>The outputs do not use it. %1</source>
        <translation>Die Ausgaben verwenden diese Op nicht. %1</translation>
    </message>
    <message>
        <source>It is only reached through control edges, so conversion drops it. %1</source>
        <translation>Diese Op ist nur über Kontrollkanten erreichbar und entfällt daher bei der Konvertierung. %1</translation>
    </message>
    <message>
        <source>the file says that “%1” is %2, but it is %3</source>
        <translation>laut Datei ist „%1“ %2, tatsächlich aber %3</translation>
    </message>
    <message>
        <source>checks a condition; nodes in its subgraph: %1</source>
        <translation>prüft eine Bedingung; Knoten im Teilgraphen: %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>waits for %1 and %2 more</source>
        <translation>wartet auf %1 und %2 weitere</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>wartet auf %1</translation>
    </message>
    <message>
        <source>only orders execution; nodes in its subgraph: %1</source>
        <translation>ordnet nur die Ausführung; Knoten im Teilgraphen: %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 NaNs</source>
        <translation>%1 NaNs</translation>
    </message>
    <message>
        <source>%1 infinities</source>
        <translation>%1 Inf-Werte</translation>
    </message>
    <message>
        <source>a NaN</source>
        <translation>ein NaN</translation>
    </message>
    <message>
        <source>an infinity</source>
        <translation>ein Inf</translation>
    </message>
    <message>
        <source>%1, the first at %2</source>
        <translation>%1, zuerst bei %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>the weight “%1”</source>
        <translation>Gewicht „%1“</translation>
    </message>
    <message>
        <source>the input “%1”</source>
        <translation>Eingabe „%1“</translation>
    </message>
    <message>
        <source>the value given for “%1”</source>
        <translation>Vorgabe für „%1“</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 enthält %2</translation>
    </message>
    <message>
        <source>it makes %1</source>
        <translation>erzeugt %1</translation>
    </message>
    <message>
        <source>it makes %1 from %2</source>
        <translation>erzeugt %1 aus %2</translation>
    </message>
    <message>
        <source>%1; its output has %2</source>
        <translation>%1; die Ausgabe enthält %2</translation>
    </message>
    <message>
        <source>it passes on %1</source>
        <translation>reicht %1 weiter</translation>
    </message>
    <message>
        <source>it passes on %1 from %2</source>
        <translation>reicht %1 aus %2 weiter</translation>
    </message>
    <message>
        <source>“%1” = %2</source>
        <translation>„%1“ = %2</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>in iteration %1</source>
        <translation>in Iteration %1</translation>
    </message>
    <message>
        <source>in outer iteration %1</source>
        <translation>in der äußeren Iteration %1</translation>
    </message>
    <message>
        <source>in iteration %1 of “%2”</source>
        <translation>in Iteration %1 von „%2“</translation>
    </message>
    <message>
        <source>in “%1”</source>
        <translation>in „%1“</translation>
    </message>
    <message>
        <source>the message names “%1”, which a runtime seems to have made from “%2”</source>
        <translation>die Meldung nennt „%1“, was eine Runtime offenbar aus „%2“ erzeugt hat</translation>
    </message>
    <message>
        <source>the message names “%1”, which is not in the model at this step</source>
        <translation>die Meldung nennt „%1“, was in diesem Schritt nicht im Modell vorkommt</translation>
    </message>
    <message>
        <source>the message names the op %1, which is not in the model at this step</source>
        <translation>die Meldung nennt die Op %1, die in diesem Schritt nicht im Modell vorkommt</translation>
    </message>
    <message>
        <source>the message names no node, only the op %1</source>
        <translation>die Meldung nennt keinen Knoten, nur die Op %1</translation>
    </message>
    <message>
        <source>nothing matches these words, and they name nothing in the model at this step</source>
        <translation>nichts passt zu diesen Wörtern, und sie benennen in diesem Schritt nichts im Modell</translation>
    </message>
    <message>
        <source>the regular expression is not valid: %1</source>
        <translation>der reguläre Ausdruck ist ungültig: %1</translation>
    </message>
    <message>
        <source>a search can have at most %1 terms</source>
        <translation>eine Suche darf höchstens %1 Begriffe haben</translation>
    </message>
    <message>
        <source>their shapes differ: %1 and %2</source>
        <translation>die Shapes unterscheiden sich: %1 und %2</translation>
    </message>
    <message>
        <source>one holds %1 and the other %2</source>
        <translation>der eine enthält %1, der andere %2</translation>
    </message>
    <message>
        <source>“%1” is neither an index nor a range such as 2:10 or ::2</source>
        <translation>„%1“ ist weder ein Index noch ein Bereich wie 2:10 oder ::2</translation>
    </message>
    <message>
        <source>there is no index %1 on axis %2, whose size is %3</source>
        <translation>auf Achse %2 der Größe %3 gibt es keinen Index %1</translation>
    </message>
    <message>
        <source>a step cannot be 0</source>
        <translation>eine Schrittweite darf nicht 0 sein</translation>
    </message>
    <message>
        <source>there can be only one “...”</source>
        <translation>„...“ darf nur einmal vorkommen</translation>
    </message>
    <message>
        <source>%1 indices are given, but the number of axes is %2</source>
        <translation>%1 Indizes sind angegeben, aber die Zahl der Achsen ist %2</translation>
    </message>
    <message>
        <source>element type number %1 is not supported</source>
        <translation>Elementtyp Nummer %1 wird nicht unterstützt</translation>
    </message>
    <message>
        <source>elements of type %1 are not supported here</source>
        <translation>Elemente vom Typ %1 werden hier nicht unterstützt</translation>
    </message>
    <message>
        <source>the shape %1 has a negative size</source>
        <translation>die Shape %1 hat eine negative Größe</translation>
    </message>
    <message>
        <source>the shape %1 has too many elements</source>
        <translation>die Shape %1 hat zu viele Elemente</translation>
    </message>
    <message>
        <source>axis %1 is out of range for rank %2</source>
        <translation>Achse %1 gibt es bei Rang %2 nicht</translation>
    </message>
    <message>
        <source>axis %1 occurs twice in %2</source>
        <translation>Achse %1 kommt in %2 zweimal vor</translation>
    </message>
    <message>
        <source>The output “%1” of %2 has no partner, and was not checked.</source>
        <translation>Die Ausgabe „%1“ von %2 hat kein Gegenstück und wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>no tensor of %1 has a partner in %2, by name or by value; are they the same network, on the same inputs?</source>
        <translation>kein Tensor von %1 hat nach Name oder Wert ein Gegenstück in %2; ist es dasselbe Netz mit denselben Eingaben?</translation>
    </message>
    <message>
        <source>%1 (A)</source>
        <translation>%1 (A)</translation>
    </message>
    <message>
        <source>%1 (B)</source>
        <translation>%1 (B)</translation>
    </message>
    <message>
        <source>“%1” of %2</source>
        <translation>„%1“ in %2</translation>
    </message>
    <message>
        <source>“%1” (%2) of %3</source>
        <translation>„%1“ (%2) in %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>equal, %1</source>
        <translation>gleich, %1</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>Rundung</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>geerbt</translation>
    </message>
    <message>
        <source>quantisation</source>
        <translation>Quantisierung</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>First difference: %1 against %2.</source>
        <translation>Erste Abweichung: %1 gegenüber %2.</translation>
    </message>
    <message>
        <source>No difference as far as both run, but the comparison is incomplete.</source>
        <translation>Keine Abweichung, soweit beide laufen, aber der Vergleich ist unvollständig.</translation>
    </message>
    <message>
        <source>No difference, apart from random numbers.</source>
        <translation>Keine Abweichung, abgesehen von Zufallszahlen.</translation>
    </message>
    <message>
        <source>No node differs by more than quantising explains.</source>
        <translation>Kein Knoten weicht stärker ab, als die Quantisierung erklärt.</translation>
    </message>
    <message>
        <source>No node differs by more than rounding, but the model amplifies that on the way to its outputs.</source>
        <translation>Kein Knoten weicht um mehr als Rundungsfehler ab, aber das Modell verstärkt diese bis zu den Ausgaben.</translation>
    </message>
    <message>
        <source>No difference: all %1 pairs agree, but for rounding.</source>
        <translation>Keine Abweichung: Alle %1 Paare stimmen bis auf Rundung überein.</translation>
    </message>
    <message>
        <source>%1 fails at %2</source>
        <translation>%1 scheitert bei %2</translation>
    </message>
    <message>
        <source>The outputs are equal.</source>
        <translation>Die Ausgaben sind gleich.</translation>
    </message>
    <message>
        <source>The outputs agree to %1 of their scale.</source>
        <translation>Die Ausgaben stimmen bis auf %1 ihrer Größenordnung überein.</translation>
    </message>
    <message>
        <source>In the output “%1”, %2.</source>
        <translation>In der Ausgabe „%1“: %2.</translation>
    </message>
    <message>
        <source>ops</source>
        <translation>Ops</translation>
    </message>
    <message>
        <source>the input “%1” must be %2, but %3 is %4</source>
        <translation>die Eingabe „%1“ muss %2 sein, aber %3 ist %4</translation>
    </message>
    <message>
        <source>For the input “%1”, %2 was %3.</source>
        <translation>Für die Eingabe „%1“ wurde %2 %3.</translation>
    </message>
    <message>
        <source>the input “%1” is %2, which cannot hold the numbers of %3</source>
        <translation>die Eingabe „%1“ ist %2; %3 enthält Zahlen, die nicht hineinpassen</translation>
    </message>
    <message>
        <source>For the input “%1”, %2 was converted to %3.</source>
        <translation>Für die Eingabe „%1“ wurde %2 in %3 umgewandelt.</translation>
    </message>
    <message>
        <source>The input “%1” is taken to be “%2”, by type and order.</source>
        <translation>Die Eingabe „%1“ wird nach Typ und Reihenfolge als „%2“ angesehen.</translation>
    </message>
    <message>
        <source>the data of “%1”</source>
        <translation>der Inhalt von „%1“</translation>
    </message>
    <message>
        <source>The second model has no tensor to take what is given for “%1”.</source>
        <translation>Das zweite Modell hat keinen Tensor, der die Vorgabe für „%1“ aufnehmen kann.</translation>
    </message>
    <message>
        <source>The input “%1” of the second model has no partner, and got a sample.</source>
        <translation>Die Eingabe „%1“ des zweiten Modells hat kein Gegenstück und erhielt Beispieldaten.</translation>
    </message>
    <message>
        <source>the recorded “%1”</source>
        <translation>die Aufzeichnung von „%1“</translation>
    </message>
    <message>
        <source>The recording lacks “%1”, so it must have been made with the same data as is given here.</source>
        <translation>In der Aufzeichnung fehlt „%1“; sie muss also mit denselben Daten wie hier entstanden sein.</translation>
    </message>
    <message>
        <source>the recording lacks the input “%1”, and none is given</source>
        <translation>in der Aufzeichnung fehlt die Eingabe „%1“, und es ist keine vorgegeben</translation>
    </message>
    <message>
        <source>transposed %1</source>
        <translation>mit %1 transponiert</translation>
    </message>
    <message>
        <source>reshaped to %1</source>
        <translation>in die Shape %1 gebracht</translation>
    </message>
    <message>
        <source>transposed %1 and reshaped to %2</source>
        <translation>mit %1 transponiert und in die Shape %2 gebracht</translation>
    </message>
    <message>
        <source>the chosen nodes compute no tensor, and an ONNX model needs an output</source>
        <translation>die gewählten Knoten berechnen keinen Tensor, und ein ONNX-Modell braucht eine Ausgabe</translation>
    </message>
    <message>
        <source>the function “%1” is never called, so no data enters it</source>
        <translation>die Funktion „%1“ wird nie aufgerufen und erhält daher keine Daten</translation>
    </message>
    <message>
        <source>the way from the main graph to “%1” is not given</source>
        <translation>der Weg vom Hauptgraphen zu „%1“ ist nicht angegeben</translation>
    </message>
    <message>
        <source>%1 does not run on these inputs</source>
        <translation>%1 läuft bei diesen Eingaben nicht</translation>
    </message>
    <message>
        <source>no value is given for “%1”</source>
        <translation>für „%1“ ist kein Wert vorgegeben</translation>
    </message>
    <message>
        <source>“%1” has no value, as it is on a branch that was not taken</source>
        <translation>„%1“ hat keinen Wert, da es auf einem nicht genommenen Zweig liegt</translation>
    </message>
    <message>
        <source>“%1” is a handle to state, which ONNX cannot take as an input; include the node that makes it</source>
        <translation>„%1“ ist ein Handle auf einen Zustand, das ONNX nicht als Eingabe annimmt; nehmen Sie den erzeugenden Knoten hinzu</translation>
    </message>
    <message>
        <source>the body “%1” takes %2 inputs, but is given %3</source>
        <translation>der Rumpf „%1“ nimmt %2 Eingaben, erhält aber %3</translation>
    </message>
    <message>
        <source>no value is given for the input “%1”</source>
        <translation>für die Eingabe „%1“ ist kein Wert vorgegeben</translation>
    </message>
    <message>
        <source>in its mapping, %1</source>
        <translation>in der Zuordnung: %1</translation>
    </message>
    <message>
        <source>calls and subgraphs nest more than %1 deep</source>
        <translation>Aufrufe und Teilgraphen sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>the variable “%1” is read before it has a value</source>
        <translation>die Variable „%1“ wird gelesen, bevor sie einen Wert hat</translation>
    </message>
    <message>
        <source>in its mapping, %1: %2</source>
        <translation>in der Zuordnung, %1: %2</translation>
    </message>
    <message>
        <source>its inputs come from two loops, “%1” and “%2”</source>
        <translation>die Eingaben kommen aus zwei Schleifen, „%1“ und „%2“</translation>
    </message>
    <message>
        <source>it must be inside a loop, but no Enter leads to it</source>
        <translation>muss in einer Schleife liegen, aber kein Enter führt dorthin</translation>
    </message>
    <message>
        <source>loops nest more than %1 deep</source>
        <translation>Schleifen sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>“%1” is a node that yields no tensor</source>
        <translation>„%1“ ist ein Knoten, der keinen Tensor liefert</translation>
    </message>
    <message>
        <source>“%1” is a node; did you mean its output “%2”?</source>
        <translation>„%1“ ist ein Knoten; meinten Sie seine Ausgabe „%2“?</translation>
    </message>
    <message>
        <source>“%1” is inside the body “%2”, not in the main graph</source>
        <translation>„%1“ liegt im Rumpf „%2“, nicht im Hauptgraphen</translation>
    </message>
    <message>
        <source>there is no tensor named “%1”; did you mean “%2”?</source>
        <translation>es gibt keinen Tensor „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>there is no tensor named “%1”</source>
        <translation>es gibt keinen Tensor „%1“</translation>
    </message>
    <message>
        <source>there is no tensor named “%1”; the inputs are: %2</source>
        <translation>es gibt keinen Tensor „%1“; die Eingaben sind: %2</translation>
    </message>
    <message>
        <source>there is no tensor named “%1”; the outputs are: %2</source>
        <translation>es gibt keinen Tensor „%1“; die Ausgaben sind: %2</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>node “%1” (%2)</source>
        <translation>Knoten „%1“ (%2)</translation>
    </message>
    <message>
        <source>it depends on its own result</source>
        <translation>hängt vom eigenen Ergebnis ab</translation>
    </message>
    <message>
        <source>“%1” is inside the loop “%2”, where it has a value for each iteration, and so can be neither fed nor fetched</source>
        <translation>„%1“ liegt in der Schleife „%2“, hat dort je Iteration einen Wert und kann daher weder vorgegeben noch abgerufen werden</translation>
    </message>
    <message>
        <source>the input “%1” must be %2, but is given as %3</source>
        <translation>die Eingabe „%1“ muss %2 sein, ist aber als %3 vorgegeben</translation>
    </message>
    <message>
        <source>“%1” is not a shape such as 1x3x224x224</source>
        <translation>„%1“ ist keine Shape wie 1x3x224x224</translation>
    </message>
    <message>
        <source>a constant is one element, but %1 are given</source>
        <translation>eine Konstante ist ein einzelnes Element, angegeben sind aber %1</translation>
    </message>
    <message>
        <source>no sample can be made for “%1”, whose type is %2</source>
        <translation>für „%1“ vom Typ %2 lassen sich keine Beispieldaten erzeugen</translation>
    </message>
    <message>
        <source>an attribute must be of type %1, but is %2</source>
        <translation>ein Attribut muss vom Typ %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>subgraph</source>
        <translation>Teilgraph</translation>
    </message>
    <message>
        <source>unknown rank</source>
        <translation>unbekannter Rang</translation>
    </message>
    <message>
        <source>expected a tensor, but got: %1</source>
        <translation>Tensor erwartet, aber erhalten: %1</translation>
    </message>
    <message>
        <source>expected a sequence, an optional or a map, but got: %1</source>
        <translation>Sequenz, Optional oder Map erwartet, aber erhalten: %1</translation>
    </message>
    <message>
        <source>expected a variable, but got: %1</source>
        <translation>Variable erwartet, aber erhalten: %1</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>dead value</source>
        <translation>toter Wert</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>the size %1 is not known before a run</source>
        <translation>die Größe %1 ist vor einem Lauf nicht bekannt</translation>
    </message>
    <message>
        <source>integer division by zero</source>
        <translation>Ganzzahldivision durch null</translation>
    </message>
    <message>
        <source>the sizes %1 and %2 must be equal</source>
        <translation>die Größen %1 und %2 müssen gleich sein</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 do not broadcast</source>
        <translation>die Shapes %1 und %2 lassen sich nicht broadcasten</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>the element type of an input is not known before a run</source>
        <translation>der Elementtyp einer Eingabe ist vor einem Lauf nicht bekannt</translation>
    </message>
    <message>
        <source>the rank of an input is not known before a run</source>
        <translation>der Rang einer Eingabe ist vor einem Lauf nicht bekannt</translation>
    </message>
    <message>
        <source>an input that must be a constant is not known before a run</source>
        <translation>eine Eingabe, die konstant sein muss, ist vor einem Lauf nicht bekannt</translation>
    </message>
    <message>
        <source>a %1 tensor of shape %2 is larger than the memory limit of %3 MiB</source>
        <translation>ein %1-Tensor der Shape %2 überschreitet das Speicherlimit von %3 MiB</translation>
    </message>
    <message>
        <source>there is not enough memory for a %1 tensor of shape %2</source>
        <translation>der Speicher reicht nicht für einen %1-Tensor der Shape %2</translation>
    </message>
    <message>
        <source>the %1 elements of shape %2 do not fit the shape %3</source>
        <translation>die %1 Elemente der Shape %2 passen nicht in die Shape %3</translation>
    </message>
    <message>
        <source>expected elements of type %1, but they are %2</source>
        <translation>Elemente vom Typ %1 erwartet, sie sind aber %2</translation>
    </message>
    <message>
        <source>expected %1 elements, but the shape is %2</source>
        <translation>%1 Elemente erwartet, aber die Shape ist %2</translation>
    </message>
    <message>
        <source>there is no element %1 in a tensor of shape %2</source>
        <translation>ein Tensor der Shape %2 hat kein Element %1</translation>
    </message>
    <message>
        <source>the mean of no integers is undefined</source>
        <translation>der Mittelwert einer leeren Menge ganzer Zahlen ist undefiniert</translation>
    </message>
    <message>
        <source>a Fourier transform of length %1 is too long</source>
        <translation>eine Fourier-Transformation der Länge %1 ist zu lang</translation>
    </message>
    <message>
        <source>output %1 of this op is not supported</source>
        <translation>Ausgabe %1 dieser Op wird nicht unterstützt</translation>
    </message>
    <message>
        <source>output %1 should be %2, but came out as %3</source>
        <translation>Ausgabe %1 sollte %2 sein, ergab aber %3</translation>
    </message>
    <message>
        <source>it has %1 outputs, but its body gives %2</source>
        <translation>hat %1 Ausgaben, aber der Rumpf liefert %2</translation>
    </message>
    <message>
        <source>input %1 is missing</source>
        <translation>Eingabe %1 fehlt</translation>
    </message>
    <message>
        <source>the attribute “%1” depends on the function&apos;s caller</source>
        <translation>das Attribut „%1“ hängt vom Aufrufer der Funktion ab</translation>
    </message>
    <message>
        <source>the required attribute “%1” is missing</source>
        <translation>das Pflichtattribut „%1“ fehlt</translation>
    </message>
    <message>
        <source>the attribute %1 = %2 is not supported</source>
        <translation>das Attribut %1 = %2 wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the attribute “%1” has no entry %2</source>
        <translation>das Attribut „%1“ hat keinen Eintrag %2</translation>
    </message>
    <message>
        <source>the function “%1” is not in the model</source>
        <translation>die Funktion „%1“ ist nicht im Modell</translation>
    </message>
    <message>
        <source>the result would have the impossible shape %1</source>
        <translation>das Ergebnis hätte die unmögliche Shape %1</translation>
    </message>
    <message>
        <source>the results of a body are not known before a run</source>
        <translation>die Ergebnisse eines Rumpfs sind vor einem Lauf nicht bekannt</translation>
    </message>
    <message>
        <source>output %1 is missing</source>
        <translation>Ausgabe %1 fehlt</translation>
    </message>
    <message>
        <source>the result is not known before a run</source>
        <translation>das Ergebnis ist vor einem Lauf nicht bekannt</translation>
    </message>
    <message>
        <source>its mapping refers to the attribute “%1”, but the node has “%2”</source>
        <translation>die Zuordnung verweist auf das Attribut „%1“, aber der Knoten hat „%2“</translation>
    </message>
    <message>
        <source>a required input is missing</source>
        <translation>eine Pflichteingabe fehlt</translation>
    </message>
    <message>
        <source>x times the probability that a standard normal number is less than x.</source>
        <translation>x mal die Wahrscheinlichkeit, dass eine standardnormalverteilte Zahl kleiner als x ist.</translation>
    </message>
    <message>
        <source>Adds a bias, then applies Gelu.</source>
        <translation>Addiert einen Bias und wendet dann Gelu an.</translation>
    </message>
    <message>
        <source>Adds a bias if there is one, then approximates Gelu with a hyperbolic tangent.</source>
        <translation>Addiert einen etwaigen Bias und nähert dann Gelu mit dem Tangens hyperbolicus an.</translation>
    </message>
    <message>
        <source>x times the sigmoid of alpha × x, which approximates Gelu.</source>
        <translation>x mal das Sigmoid von alpha × x, eine Näherung für Gelu.</translation>
    </message>
    <message>
        <source>a mask of %1 is not supported</source>
        <translation>eine Maske der Art %1 wird nicht unterstützt</translation>
    </message>
    <message>
        <source>Projects its input to queries, keys and values, and applies self-attention with several heads.</source>
        <translation>Projiziert die Eingabe auf Queries, Keys und Values und wendet Self-Attention mit mehreren Heads an.</translation>
    </message>
    <message>
        <source>Attention with several heads, on given queries, keys and values.</source>
        <translation>Attention mit mehreren Heads auf gegebenen Queries, Keys und Values.</translation>
    </message>
    <message>
        <source>A Gemm followed by an activation.</source>
        <translation>Ein Gemm, gefolgt von einer Aktivierung.</translation>
    </message>
    <message>
        <source>A convolution, plus Z if there is one, followed by an activation.</source>
        <translation>Eine Faltung, plus Z, falls vorhanden, gefolgt von einer Aktivierung.</translation>
    </message>
    <message>
        <source>The product of two quantised matrices, as floats.</source>
        <translation>Das Produkt zweier quantisierter Matrizen, als Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>Quantises A by its own range, and multiplies it by quantised weights.</source>
        <translation>Quantisiert A nach dem eigenen Wertebereich und multipliziert es mit quantisierten Gewichten.</translation>
    </message>
    <message>
        <source>keys and values must be given both or neither</source>
        <translation>Keys und Values müssen beide angegeben sein oder beide fehlen</translation>
    </message>
    <message>
        <source>%1 heads cannot share %2 heads of keys evenly</source>
        <translation>%1 Heads lassen sich nicht gleichmäßig auf %2 Key-Heads verteilen</translation>
    </message>
    <message>
        <source>Causal attention with a cache, in which groups of heads share their keys and values.</source>
        <translation>Kausale Attention mit Cache, bei der sich Gruppen von Heads ihre Keys und Values teilen.</translation>
    </message>
    <message>
        <source>A matrix product times alpha, whose operands may be transposed first.</source>
        <translation>Ein Matrixprodukt mal alpha, dessen Operanden zuvor transponiert werden können.</translation>
    </message>
    <message>
        <source>A matrix product with weights that are quantised to a few bits, block by block.</source>
        <translation>Ein Matrixprodukt mit Gewichten, die blockweise auf wenige Bits quantisiert sind.</translation>
    </message>
    <message>
        <source>Normalises the last axes to mean 0 and variance 1, then scales and shifts.</source>
        <translation>Normalisiert die letzten Achsen auf Mittelwert 0 und Varianz 1, skaliert und verschiebt dann.</translation>
    </message>
    <message>
        <source>Divides by the root mean square of the last axes, then scales.</source>
        <translation>Teilt durch das quadratische Mittel der letzten Achsen und skaliert dann.</translation>
    </message>
    <message>
        <source>Adds a skip connection and a bias, then normalises the last axis.</source>
        <translation>Addiert eine Skip-Verbindung und einen Bias und normalisiert dann die letzte Achse.</translation>
    </message>
    <message>
        <source>Adds a skip connection and a bias, then divides by the root mean square of the last axis.</source>
        <translation>Addiert eine Skip-Verbindung und einen Bias und teilt dann durch das quadratische Mittel der letzten Achse.</translation>
    </message>
    <message>
        <source>Adds up the embeddings of words, positions and segments, and normalises them.</source>
        <translation>Summiert die Embeddings von Wörtern, Positionen und Segmenten und normalisiert sie.</translation>
    </message>
    <message>
        <source>the caches turn %1 elements of each head, but must turn %2</source>
        <translation>die Caches drehen %1 Elemente je Head, müssen aber %2 drehen</translation>
    </message>
    <message>
        <source>Turns pairs of elements in each head by angles that grow with the token&apos;s position.</source>
        <translation>Dreht Elementpaare in jedem Head um Winkel, die mit der Position des Tokens wachsen.</translation>
    </message>
    <message>
        <source>the input “%1” is not supported</source>
        <translation>die Eingabe „%1“ wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the attribute “%1” must be positive, but is %2</source>
        <translation>das Attribut „%1“ muss positiv sein, ist aber %2</translation>
    </message>
    <message>
        <source>expected batch × sequence × width, but got %1</source>
        <translation>Batch × Sequenz × Breite erwartet, aber %1 erhalten</translation>
    </message>
    <message>
        <source>one branch gives %1 results and another %2</source>
        <translation>ein Zweig liefert %1 Ergebnisse, ein anderer %2</translation>
    </message>
    <message>
        <source>result %1 is %2 in one branch and %3 in another</source>
        <translation>Ergebnis %1 ist in einem Zweig %2, in einem anderen %3</translation>
    </message>
    <message>
        <source>its body gives %1 results, but must give %2</source>
        <translation>der Rumpf liefert %1 Ergebnisse, muss aber %2 liefern</translation>
    </message>
    <message>
        <source>tensors of %1 and %2 cannot be stacked</source>
        <translation>die Tensoren %1 und %2 lassen sich nicht stapeln</translation>
    </message>
    <message>
        <source>the body never ran, and the type of output %1 cannot be inferred</source>
        <translation>der Rumpf lief nie, und der Typ von Ausgabe %1 lässt sich nicht ableiten</translation>
    </message>
    <message>
        <source>the condition must be one value, but is %1</source>
        <translation>die Bedingung muss ein einzelner Wert sein, ist aber %1</translation>
    </message>
    <message>
        <source>its body must take the iteration number and the condition</source>
        <translation>der Rumpf muss die Iterationsnummer und die Bedingung entgegennehmen</translation>
    </message>
    <message>
        <source>the optional is empty</source>
        <translation>das Optional ist leer</translation>
    </message>
    <message>
        <source>num_scan_inputs = %1 does not fit its inputs and outputs</source>
        <translation>num_scan_inputs = %1 passt nicht zu den Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>the attribute “%1” must have %2 entries</source>
        <translation>das Attribut „%1“ muss %2 Einträge haben</translation>
    </message>
    <message>
        <source>a sequence&apos;s length must lie between 1 and %1, but is %2</source>
        <translation>die Länge einer Sequenz muss zwischen 1 und %1 liegen, ist aber %2</translation>
    </message>
    <message>
        <source>expected a sequence, but got: %1</source>
        <translation>Sequenz erwartet, aber erhalten: %1</translation>
    </message>
    <message>
        <source>a sequence cannot hold both %1 and %2</source>
        <translation>eine Sequenz kann nicht zugleich %1 und %2 enthalten</translation>
    </message>
    <message>
        <source>position %1 lies outside a sequence of %2 items</source>
        <translation>Position %1 liegt außerhalb einer Sequenz mit %2 Einträgen</translation>
    </message>
    <message>
        <source>the size of the parts must be positive, but is %1</source>
        <translation>die Größe der Teile muss positiv sein, ist aber %1</translation>
    </message>
    <message>
        <source>the sizes %1 do not add up to %2</source>
        <translation>die Größen %1 ergeben in der Summe nicht %2</translation>
    </message>
    <message>
        <source>there is nothing to join</source>
        <translation>es gibt nichts zu verketten</translation>
    </message>
    <message>
        <source>the sequences must have one length, but have %1 and %2</source>
        <translation>die Sequenzen müssen gleich lang sein, haben aber die Längen %1 und %2</translation>
    </message>
    <message>
        <source>the text “%1” is not a number of the type asked for</source>
        <translation>der Text „%1“ ist keine Zahl des verlangten Typs</translation>
    </message>
    <message>
        <source>%1 and %2 do not have the same number of bits</source>
        <translation>%1 und %2 haben nicht gleich viele Bits</translation>
    </message>
    <message>
        <source>the condition is %1, but must be bool</source>
        <translation>die Bedingung ist %1, muss aber bool sein</translation>
    </message>
    <message>
        <source>the inputs must have one type, but are %1 and %2</source>
        <translation>die Eingaben müssen denselben Typ haben, sind aber %1 und %2</translation>
    </message>
    <message>
        <source>the input must have at least two axes, but its shape is %1</source>
        <translation>die Eingabe muss mindestens zwei Achsen haben, hat aber die Shape %1</translation>
    </message>
    <message>
        <source>the matrices of shape %1 are not square</source>
        <translation>die Matrizen der Shape %1 sind nicht quadratisch</translation>
    </message>
    <message>
        <source>input %1 must be one number or have the shape %2, but has %3</source>
        <translation>Eingabe %1 muss eine einzelne Zahl sein oder die Shape %2 haben, hat aber %3</translation>
    </message>
    <message>
        <source>output_dtype says %1, but the zero point is %2</source>
        <translation>output_dtype gibt %1 an, aber der Nullpunkt ist %2</translation>
    </message>
    <message>
        <source>axis %1 of shape %2 is empty, and so has no extreme</source>
        <translation>Achse %1 der Shape %2 ist leer und hat daher kein Extremum</translation>
    </message>
    <message>
        <source>k is %1, but the axis has only %2 elements</source>
        <translation>k ist %1, aber die Achse hat nur %2 Elemente</translation>
    </message>
    <message>
        <source>the last axis of a signal must have size 1 or 2, but the shape is %1</source>
        <translation>die letzte Achse eines Signals muss die Größe 1 oder 2 haben, aber die Shape ist %1</translation>
    </message>
    <message>
        <source>a complex signal has no one-sided transform</source>
        <translation>ein komplexes Signal hat keine einseitige Transformation</translation>
    </message>
    <message>
        <source>%1 is %2, but must be positive</source>
        <translation>%1 ist %2, muss aber positiv sein</translation>
    </message>
    <message>
        <source>axis %1 holds the parts of complex numbers, and cannot be transformed</source>
        <translation>Achse %1 enthält die Teile komplexer Zahlen und lässt sich nicht transformieren</translation>
    </message>
    <message>
        <source>a frame of length %1 does not fit a signal of length %2</source>
        <translation>ein Frame der Länge %1 passt nicht in ein Signal der Länge %2</translation>
    </message>
    <message>
        <source>the band from %1 to %2 Hz does not lie within the spectrum</source>
        <translation>das Band von %1 bis %2 Hz liegt nicht im Spektrum</translation>
    </message>
    <message>
        <source>a bound must be a single number, but its shape is %1</source>
        <translation>eine Grenze muss eine einzelne Zahl sein, hat aber die Shape %1</translation>
    </message>
    <message>
        <source>the slope&apos;s shape %1 does not broadcast to %2</source>
        <translation>die Shape %1 der Steigung lässt sich nicht auf %2 broadcasten</translation>
    </message>
    <message>
        <source>the shape %1 does not fit into %2 at axis %3</source>
        <translation>die Shape %1 passt an Achse %3 nicht in %2</translation>
    </message>
    <message>
        <source>there are %1 keys, but %2 values</source>
        <translation>es gibt %1 Schlüssel, aber %2 Werte</translation>
    </message>
    <message>
        <source>%1 is none of the categories</source>
        <translation>%1 ist keine der Kategorien</translation>
    </message>
    <message>
        <source>the attribute “%1” holds %2, but there are only %3 to choose from</source>
        <translation>das Attribut „%1“ enthält %2, aber es stehen nur %3 zur Wahl</translation>
    </message>
    <message>
        <source>tree %1 has its node %2 twice</source>
        <translation>Baum %1 hat den Knoten %2 zweimal</translation>
    </message>
    <message>
        <source>tree %1 has no node %2</source>
        <translation>Baum %1 hat keinen Knoten %2</translation>
    </message>
    <message>
        <source>“membership_values” has fewer sets than there are nodes that test for one</source>
        <translation>„membership_values“ hat weniger Mengen, als es Knoten gibt, die auf eine prüfen</translation>
    </message>
    <message>
        <source>a leaf adds to target %1, but there are only %2</source>
        <translation>ein Blatt addiert zu Ziel %1, aber es gibt nur %2</translation>
    </message>
    <message>
        <source>the branches of a tree form a cycle</source>
        <translation>die Zweige eines Baums bilden einen Zyklus</translation>
    </message>
    <message>
        <source>one of these attributes is required: %1</source>
        <translation>eines dieser Attribute ist nötig: %1</translation>
    </message>
    <message>
        <source>%1 cannot be looked up among keys of %2</source>
        <translation>%1 lässt sich nicht unter Schlüsseln vom Typ %2 nachschlagen</translation>
    </message>
    <message>
        <source>the default is %1, but the values are %2</source>
        <translation>der Standardwert ist %1, aber die Werte sind %2</translation>
    </message>
    <message>
        <source>expected a map, but got: %1</source>
        <translation>Map erwartet, aber erhalten: %1</translation>
    </message>
    <message>
        <source>the attribute “%1” has %2 entries, but there are %3 features</source>
        <translation>das Attribut „%1“ hat %2 Einträge, aber es gibt %3 Features</translation>
    </message>
    <message>
        <source>a scalar has no features to pick</source>
        <translation>ein Skalar hat keine Features zum Auswählen</translation>
    </message>
    <message>
        <source>there is no feature %1</source>
        <translation>es gibt kein Feature %1</translation>
    </message>
    <message>
        <source>the input must be a vector or a matrix, but is %1</source>
        <translation>die Eingabe muss ein Vektor oder eine Matrix sein, ist aber %1</translation>
    </message>
    <message>
        <source>the number of targets must be positive, but is %1</source>
        <translation>die Zahl der Ziele muss positiv sein, ist aber %1</translation>
    </message>
    <message>
        <source>past keys and past values must be given together</source>
        <translation>frühere Keys und frühere Values müssen zusammen angegeben werden</translation>
    </message>
    <message>
        <source>it cannot rotate %1 elements of a head of %2</source>
        <translation>%1 Elemente eines Heads der Größe %2 lassen sich nicht drehen</translation>
    </message>
    <message>
        <source>the input has %1 channels, but the weights are for %2</source>
        <translation>die Eingabe hat %1 Kanäle, aber die Gewichte sind für %2 ausgelegt</translation>
    </message>
    <message>
        <source>an empty tensor cannot be sampled</source>
        <translation>ein leerer Tensor lässt sich nicht abtasten</translation>
    </message>
    <message>
        <source>region %1 lies in image %2, but the batch has %3 images</source>
        <translation>Region %1 liegt in Bild %2, aber der Batch hat %3 Bilder</translation>
    </message>
    <message>
        <source>region %1 has an edge at %2</source>
        <translation>Region %1 hat einen Rand bei %2</translation>
    </message>
    <message>
        <source>the overlap threshold must be from 0 to 1, but is %1</source>
        <translation>die Überlappungsschwelle muss zwischen 0 und 1 liegen, ist aber %1</translation>
    </message>
    <message>
        <source>the equation “%1” does not have a term for each of %2 inputs</source>
        <translation>die Gleichung „%1“ hat nicht für jede der %2 Eingaben einen Term</translation>
    </message>
    <message>
        <source>the result of “%1” repeats a letter, or has one that no input has</source>
        <translation>das Ergebnis von „%1“ wiederholt einen Buchstaben oder hat einen, den keine Eingabe hat</translation>
    </message>
    <message>
        <source>the term “%1” may hold only letters and one ellipsis</source>
        <translation>der Term „%1“ darf nur Buchstaben und eine Ellipse enthalten</translation>
    </message>
    <message>
        <source>the term “%1” does not fit the shape %2</source>
        <translation>der Term „%1“ passt nicht zur Shape %2</translation>
    </message>
    <message>
        <source>the attribute “%1” has too few entries for the activations</source>
        <translation>das Attribut „%1“ hat zu wenige Einträge für die Aktivierungen</translation>
    </message>
    <message>
        <source>it needs %1 activations, but has %2</source>
        <translation>braucht %1 Aktivierungen, hat aber %2</translation>
    </message>
    <message>
        <source>a scalar has no channels to normalise</source>
        <translation>ein Skalar hat keine Kanäle zum Normalisieren</translation>
    </message>
    <message>
        <source>it has running statistics as outputs, but is not in training mode</source>
        <translation>hat laufende Statistiken als Ausgaben, ist aber nicht im Trainingsmodus</translation>
    </message>
    <message>
        <source>input %1 must have rank %2, but its shape is %3</source>
        <translation>Eingabe %1 muss Rang %2 haben, hat aber die Shape %3</translation>
    </message>
    <message>
        <source>input %1 must have the shape %2, but has %3</source>
        <translation>Eingabe %1 muss die Shape %2 haben, hat aber %3</translation>
    </message>
    <message>
        <source>the shape %1 of input %2 does not broadcast to %3</source>
        <translation>die Shape %1 von Eingabe %2 lässt sich nicht auf %3 broadcasten</translation>
    </message>
    <message>
        <source>input %1 must have rank %2 or more, but its shape is %3</source>
        <translation>Eingabe %1 muss mindestens Rang %2 haben, hat aber die Shape %3</translation>
    </message>
    <message>
        <source>the attribute “%1” must be from 1 to %2, but is %3</source>
        <translation>das Attribut „%1“ muss zwischen 1 und %2 liegen, ist aber %3</translation>
    </message>
    <message>
        <source>the size %1 does not divide into %2 equal parts</source>
        <translation>die Größe %1 lässt sich nicht in %2 gleiche Teile teilen</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 cannot be multiplied: %3 columns meet %4 rows</source>
        <translation>die Shapes %1 und %2 lassen sich nicht multiplizieren: %3 Spalten treffen auf %4 Zeilen</translation>
    </message>
    <message>
        <source>a scalar cannot be multiplied as a matrix</source>
        <translation>ein Skalar lässt sich nicht als Matrix multiplizieren</translation>
    </message>
    <message>
        <source>a scale or zero point that must be one number has the shape %1</source>
        <translation>ein Skalierungsfaktor oder Nullpunkt, der eine einzelne Zahl sein muss, hat die Shape %1</translation>
    </message>
    <message>
        <source>a sequence cannot be %1 long when there are %2 steps</source>
        <translation>eine Sequenz kann bei %2 Schritten nicht die Länge %1 haben</translation>
    </message>
    <message>
        <source>an axis cannot be scaled by %1</source>
        <translation>eine Achse lässt sich nicht um %1 skalieren</translation>
    </message>
    <message>
        <source>an axis of size %1 is too long to scale by %2</source>
        <translation>eine Achse der Größe %1 ist zu lang, um sie um %2 zu skalieren</translation>
    </message>
    <message>
        <source>it needs either scales or sizes, and not both</source>
        <translation>braucht entweder scales oder sizes, nicht beides</translation>
    </message>
    <message>
        <source>an empty tensor cannot be resized to %1</source>
        <translation>ein leerer Tensor lässt sich nicht auf %1 skalieren</translation>
    </message>
    <message>
        <source>the size must have 4 or 5 entries, but is %1</source>
        <translation>die Größe muss 4 oder 5 Einträge haben, ist aber %1</translation>
    </message>
    <message>
        <source>the attribute “%1” must have %2 entries, but is %3</source>
        <translation>das Attribut „%1“ muss %2 Einträge haben, ist aber %3</translation>
    </message>
    <message>
        <source>the entries of “%1” must be from %2 to %3, but are %4</source>
        <translation>die Einträge von „%1“ müssen zwischen %2 und %3 liegen, sind aber %4</translation>
    </message>
    <message>
        <source>a window cannot have the shape %1</source>
        <translation>ein Fenster kann nicht die Shape %1 haben</translation>
    </message>
    <message>
        <source>the attributes “pads” and “auto_pad” exclude each other</source>
        <translation>die Attribute „pads“ und „auto_pad“ schließen einander aus</translation>
    </message>
    <message>
        <source>a window of %1 does not fit an axis of size %2</source>
        <translation>ein Fenster der Größe %1 passt nicht in eine Achse der Größe %2</translation>
    </message>
    <message>
        <source>this update rule takes no input %1</source>
        <translation>diese Update-Regel nimmt keine Eingabe %1</translation>
    </message>
    <message>
        <source>it must have one attribute with its value, but has %1</source>
        <translation>muss genau ein Attribut mit dem Wert haben, hat aber %1</translation>
    </message>
    <message>
        <source>a range over %1 in steps of %2 has no end</source>
        <translation>ein Bereich über %1 mit Schrittweite %2 hat kein Ende</translation>
    </message>
    <message>
        <source>indices of shape %1 do not fit data of shape %2</source>
        <translation>Indizes der Shape %1 passen nicht zu Daten der Shape %2</translation>
    </message>
    <message>
        <source>the updates must have the shape %1, but have %2</source>
        <translation>die Updates müssen die Shape %1 haben, haben aber %2</translation>
    </message>
    <message>
        <source>there must be one write index for each of %1 samples</source>
        <translation>für jedes der %1 Samples muss es einen Schreibindex geben</translation>
    </message>
    <message>
        <source>%1 positions from %2 on do not fit a cache of length %3</source>
        <translation>%1 Positionen ab %2 passen nicht in einen Cache der Länge %3</translation>
    </message>
    <message>
        <source>batch_axis and time_axis must be the first two axes of the input</source>
        <translation>batch_axis und time_axis müssen die ersten beiden Achsen der Eingabe sein</translation>
    </message>
    <message>
        <source>the length %1 is out of range for a sequence of %2 steps</source>
        <translation>die Länge %1 ist für eine Sequenz mit %2 Schritten unzulässig</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 cannot be joined along axis %3</source>
        <translation>die Shapes %1 und %2 lassen sich nicht entlang Achse %3 verketten</translation>
    </message>
    <message>
        <source>the index %1 is out of range for an axis of size %2</source>
        <translation>der Index %1 liegt außerhalb einer Achse der Größe %2</translation>
    </message>
    <message>
        <source>there are %1 pads for %2 axes</source>
        <translation>es gibt %1 Padding-Werte für %2 Achsen</translation>
    </message>
    <message>
        <source>there is no element to pad with in mode “%1”</source>
        <translation>im Modus „%1“ gibt es kein Element zum Auffüllen</translation>
    </message>
    <message>
        <source>there are %1 sizes for %2 axes</source>
        <translation>es gibt %1 Größen für %2 Achsen</translation>
    </message>
    <message>
        <source>row %1 of the input describes no distribution</source>
        <translation>Zeile %1 der Eingabe beschreibt keine Verteilung</translation>
    </message>
    <message>
        <source>the ratio is %1, but must be at least 0 and less than 1</source>
        <translation>die Rate ist %1, muss aber mindestens 0 und kleiner als 1 sein</translation>
    </message>
    <message>
        <source>%1 is no order of the axes of shape %2</source>
        <translation>%1 ist keine Permutation der Achsen der Shape %2</translation>
    </message>
    <message>
        <source>there are %1 repeats for the shape %2</source>
        <translation>es gibt %1 Wiederholungszahlen für die Shape %2</translation>
    </message>
    <message>
        <source>the size %1 is no multiple of %2</source>
        <translation>die Größe %1 ist kein Vielfaches von %2</translation>
    </message>
    <message>
        <source>the shape %1 copies axis %2, which the shape %3 lacks</source>
        <translation>die Shape %1 kopiert Achse %2, die der Shape %3 fehlt</translation>
    </message>
    <message>
        <source>the shape %1 may have no negative size but one -1</source>
        <translation>die Shape %1 darf außer einer -1 keine negative Größe haben</translation>
    </message>
    <message>
        <source>the -1 in the shape %1 could be any size, since another size is 0</source>
        <translation>die -1 in der Shape %1 könnte jede Größe sein, da eine andere Größe 0 ist</translation>
    </message>
    <message>
        <source>the %1 elements of shape %2 cannot be divided into the shape %3</source>
        <translation>die %1 Elemente der Shape %2 lassen sich nicht auf die Shape %3 aufteilen</translation>
    </message>
    <message>
        <source>the shape %1 has %2 elements, but the shape %3 has %4</source>
        <translation>die Shape %1 hat %2 Elemente, aber die Shape %3 hat %4</translation>
    </message>
    <message>
        <source>axis %1 of shape %2 does not have size 1</source>
        <translation>Achse %1 der Shape %2 hat nicht die Größe 1</translation>
    </message>
    <message>
        <source>expected a single number, but the shape is %1</source>
        <translation>einzelne Zahl erwartet, aber die Shape ist %1</translation>
    </message>
    <message>
        <source>starts, ends, axes and steps must be equally long</source>
        <translation>starts, ends, axes und steps müssen gleich lang sein</translation>
    </message>
    <message>
        <source>a step is 0</source>
        <translation>eine Schrittweite ist 0</translation>
    </message>
    <message>
        <source>num_outputs is %1, but the node has %2 outputs</source>
        <translation>num_outputs ist %1, aber der Knoten hat %2 Ausgaben</translation>
    </message>
    <message>
        <source>the sizes %1 do not split %2 elements into %3 parts</source>
        <translation>die Größen %1 teilen %2 Elemente nicht in %3 Teile</translation>
    </message>
    <message>
        <source>“ngram_counts” must be rising positions in the pool</source>
        <translation>„ngram_counts“ muss aufsteigende Positionen im Pool enthalten</translation>
    </message>
    <message>
        <source>the pool does not match “ngram_counts” and “ngram_indexes”</source>
        <translation>der Pool passt nicht zu „ngram_counts“ und „ngram_indexes“</translation>
    </message>
    <message>
        <source>“ngram_indexes” must hold one or more columns, none negative</source>
        <translation>„ngram_indexes“ muss mindestens eine Spalte enthalten, und keine negative</translation>
    </message>
    <message>
        <source>the lengths of the n-grams or the number of skips are impossible</source>
        <translation>die Längen der n-Gramme oder die Zahl der Auslassungen sind unmöglich</translation>
    </message>
    <message>
        <source>a string is not valid UTF-8</source>
        <translation>ein String ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>the input must be a vector or a single row, but is %1</source>
        <translation>die Eingabe muss ein Vektor oder eine einzelne Zeile sein, ist aber %1</translation>
    </message>
    <message>
        <source>the pattern is no regular expression: %1</source>
        <translation>das Muster ist kein regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>%1 cannot be mapped to %2, which opscope does not know</source>
        <translation>%1 lässt sich nicht %2 zuordnen, da opscope diese Op nicht kennt</translation>
    </message>
    <message>
        <source>%1 cannot be mapped to %2, which steers the run</source>
        <translation>%1 lässt sich nicht %2 zuordnen, da diese Op den Lauf steuert</translation>
    </message>
    <message>
        <source>the mapping of %1 names no op and has no body</source>
        <translation>die Zuordnung von %1 nennt keine Op und hat keinen Rumpf</translation>
    </message>
    <message>
        <source>%1 is of opset %2, which is newer than any that opscope knows</source>
        <translation>%1 gehört zu Opset %2, das neuer ist als alle, die opscope kennt</translation>
    </message>
    <message>
        <source>%1 is not supported; if it means %2, map it to that op</source>
        <translation>%1 wird nicht unterstützt; falls %2 gemeint ist, ordnen Sie sie dieser Op zu</translation>
    </message>
    <message>
        <source>%1 is not supported at opset %2; a mapping can define it</source>
        <translation>%1 wird in Opset %2 nicht unterstützt; eine Zuordnung kann die Op definieren</translation>
    </message>
    <message>
        <source>%1 is not supported; a mapping can define it</source>
        <translation>%1 wird nicht unterstützt; eine Zuordnung kann die Op definieren</translation>
    </message>
    <message>
        <source>any type</source>
        <translation>beliebiger Typ</translation>
    </message>
    <message>
        <source>the attribute “%1” must be of type %2, but is %3</source>
        <translation>das Attribut „%1“ muss vom Typ %2 sein, ist aber %3</translation>
    </message>
    <message>
        <source>the attribute “%1” is “%2”, but must be one of %3</source>
        <translation>das Attribut „%1“ ist „%2“, erlaubt sind aber nur %3</translation>
    </message>
    <message>
        <source>the op has no attribute “%1”</source>
        <translation>die Op hat kein Attribut „%1“</translation>
    </message>
    <message>
        <source>the required input “%1” is missing</source>
        <translation>die Pflichteingabe „%1“ fehlt</translation>
    </message>
    <message>
        <source>it has %1 inputs, but the op takes %2</source>
        <translation>hat %1 Eingaben, aber die Op nimmt %2</translation>
    </message>
    <message>
        <source>it has %1 outputs, but the op gives %2</source>
        <translation>hat %1 Ausgaben, aber die Op liefert %2</translation>
    </message>
    <message>
        <source>the input “%1” is %2, but must be one of: %3</source>
        <translation>die Eingabe „%1“ ist %2, erlaubt sind aber nur: %3</translation>
    </message>
    <message>
        <source>the input “%1” is %2, but the attribute “%3” says %4</source>
        <translation>die Eingabe „%1“ ist %2, aber das Attribut „%3“ gibt %4 an</translation>
    </message>
    <message>
        <source>the inputs “%1” and “%2” must have one type, but are %3 and %4</source>
        <translation>die Eingaben „%1“ und „%2“ müssen denselben Typ haben, sind aber %3 und %4</translation>
    </message>
    <message>
        <source>integers cannot be raised to a negative power</source>
        <translation>ganze Zahlen lassen sich nicht mit negativem Exponenten potenzieren</translation>
    </message>
    <message>
        <source>the bias has %1 entries, but there are %2 channels</source>
        <translation>der Bias hat %1 Einträge, aber es gibt %2 Kanäle</translation>
    </message>
    <message>
        <source>Divides x by y.</source>
        <translation>Teilt x durch y.</translation>
    </message>
    <message>
        <source>Divides x by y; integers round towards zero.</source>
        <translation>Teilt x durch y; ganze Zahlen werden zur Null hin gerundet.</translation>
    </message>
    <message>
        <source>Divides x by y and rounds towards zero.</source>
        <translation>Teilt x durch y und rundet zur Null hin.</translation>
    </message>
    <message>
        <source>Divides x by y and rounds down.</source>
        <translation>Teilt x durch y und rundet ab.</translation>
    </message>
    <message>
        <source>Divides x by y, but gives zero where y is zero.</source>
        <translation>Teilt x durch y, ergibt aber null, wo y null ist.</translation>
    </message>
    <message>
        <source>Divides x by y, but gives zero where x is zero.</source>
        <translation>Teilt x durch y, ergibt aber null, wo x null ist.</translation>
    </message>
    <message>
        <source>The remainder of x divided by y, with the sign of x.</source>
        <translation>Der Rest von x geteilt durch y, mit dem Vorzeichen von x.</translation>
    </message>
    <message>
        <source>The remainder of x divided by y, with the sign of y.</source>
        <translation>Der Rest von x geteilt durch y, mit dem Vorzeichen von y.</translation>
    </message>
    <message>
        <source>Adds numbers or joins strings.</source>
        <translation>Addiert Zahlen oder verkettet Strings.</translation>
    </message>
    <message>
        <source>Adds x and y.</source>
        <translation>Addiert x und y.</translation>
    </message>
    <message>
        <source>Adds any number of tensors of one shape.</source>
        <translation>Addiert beliebig viele Tensoren gleicher Shape.</translation>
    </message>
    <message>
        <source>Adds one number to each channel.</source>
        <translation>Addiert zu jedem Kanal eine Zahl.</translation>
    </message>
    <message>
        <source>Subtracts y from x.</source>
        <translation>Subtrahiert y von x.</translation>
    </message>
    <message>
        <source>Multiplies x by y.</source>
        <translation>Multipliziert x mit y.</translation>
    </message>
    <message>
        <source>Multiplies x by y, but gives zero where y is zero, whatever x is.</source>
        <translation>Multipliziert x mit y, ergibt aber unabhängig von x null, wo y null ist.</translation>
    </message>
    <message>
        <source>Multiplies x by the logarithm of y, but gives zero where x is zero.</source>
        <translation>Multipliziert x mit dem Logarithmus von y, ergibt aber null, wo x null ist.</translation>
    </message>
    <message>
        <source>Multiplies x by the logarithm of 1 + y, but gives zero where x is zero.</source>
        <translation>Multipliziert x mit dem Logarithmus von 1 + y, ergibt aber null, wo x null ist.</translation>
    </message>
    <message>
        <source>The cross products of vectors of three numbers.</source>
        <translation>Die Kreuzprodukte von Vektoren aus drei Zahlen.</translation>
    </message>
    <message>
        <source>Raises x to the power y.</source>
        <translation>Potenziert x mit y.</translation>
    </message>
    <message>
        <source>The square of the distance between x and y.</source>
        <translation>Das Quadrat des Abstands von x und y.</translation>
    </message>
    <message>
        <source>The larger of x and y, or NaN if either is.</source>
        <translation>Das Maximum von x und y, oder NaN, wenn eines NaN ist.</translation>
    </message>
    <message>
        <source>The smaller of x and y, or NaN if either is.</source>
        <translation>Das Minimum von x und y, oder NaN, wenn eines NaN ist.</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), between -π and π.</source>
        <translation>Der Winkel des Punkts (x, y), zwischen -π und π.</translation>
    </message>
    <message>
        <source>its first input names no array that is open</source>
        <translation>die erste Eingabe bezeichnet kein offenes Array</translation>
    </message>
    <message>
        <source>item %1 was cleared when it was first read</source>
        <translation>Eintrag %1 wurde beim ersten Lesen gelöscht</translation>
    </message>
    <message>
        <source>item %1 has been written or read already</source>
        <translation>Eintrag %1 wurde bereits geschrieben oder gelesen</translation>
    </message>
    <message>
        <source>there are %1 rows, but %2 indices</source>
        <translation>es gibt %1 Zeilen, aber %2 Indizes</translation>
    </message>
    <message>
        <source>the list must have %1 items, but has %2</source>
        <translation>die Liste muss %1 Einträge haben, hat aber %2</translation>
    </message>
    <message>
        <source>An array of tensors, each of which is written once.</source>
        <translation>Ein Array von Tensoren, die je einmal geschrieben werden.</translation>
    </message>
    <message>
        <source>Writes one item of an array.</source>
        <translation>Schreibt einen Eintrag eines Arrays.</translation>
    </message>
    <message>
        <source>Writes a tensor&apos;s rows to an array, at these indices.</source>
        <translation>Schreibt die Zeilen eines Tensors an diesen Indizes in ein Array.</translation>
    </message>
    <message>
        <source>Writes the parts of a tensor&apos;s first axis to an array.</source>
        <translation>Schreibt die Teile der ersten Achse eines Tensors in ein Array.</translation>
    </message>
    <message>
        <source>One item of an array.</source>
        <translation>Ein Eintrag eines Arrays.</translation>
    </message>
    <message>
        <source>The items at these indices, along a new first axis.</source>
        <translation>Die Einträge an diesen Indizes, entlang einer neuen ersten Achse.</translation>
    </message>
    <message>
        <source>An array&apos;s items joined along their first axis, and the length of each.</source>
        <translation>Die Einträge eines Arrays, entlang ihrer ersten Achse verkettet, und ihre Längen.</translation>
    </message>
    <message>
        <source>The number of an array&apos;s items.</source>
        <translation>Die Zahl der Einträge eines Arrays.</translation>
    </message>
    <message>
        <source>Frees an array.</source>
        <translation>Gibt ein Array frei.</translation>
    </message>
    <message>
        <source>the condition must be a scalar, but is %1</source>
        <translation>die Bedingung muss ein Skalar sein, ist aber %1</translation>
    </message>
    <message>
        <source>assertion failed: %1</source>
        <translation>Assert fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Stops the run and shows its data if the condition is false.</source>
        <translation>Stoppt den Lauf und zeigt seine Daten, wenn die Bedingung falsch ist.</translation>
    </message>
    <message>
        <source>Does nothing; it gathers control edges, so that others can wait for them all.</source>
        <translation>Tut nichts; bündelt Kontrollkanten, damit andere auf sie alle warten können.</translation>
    </message>
    <message>
        <source>The magnitudes of the frequencies in each window of a sound.</source>
        <translation>Die Beträge der Frequenzen in jedem Fenster eines Audiosignals.</translation>
    </message>
    <message>
        <source>The mel-frequency cepstral coefficients of a spectrogram.</source>
        <translation>Die Mel-Frequenz-Cepstrum-Koeffizienten eines Spektrogramms.</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2</source>
        <translation>%1 lässt sich nicht in %2 umwandeln</translation>
    </message>
    <message>
        <source>the last axis must have size %1, but the input is %2</source>
        <translation>die letzte Achse muss die Größe %1 haben, aber die Eingabe ist %2</translation>
    </message>
    <message>
        <source>ONNX cannot compute with complex numbers</source>
        <translation>ONNX kann nicht mit komplexen Zahlen rechnen</translation>
    </message>
    <message>
        <source>ONNX cannot read the bits of %1 as %2</source>
        <translation>ONNX kann die Bits von %1 nicht als %2 lesen</translation>
    </message>
    <message>
        <source>The bits that both have.</source>
        <translation>Die Bits, die in beiden gesetzt sind.</translation>
    </message>
    <message>
        <source>The bits that either has.</source>
        <translation>Die Bits, die in mindestens einem gesetzt sind.</translation>
    </message>
    <message>
        <source>The bits that just one has.</source>
        <translation>Die Bits, die in genau einem gesetzt sind.</translation>
    </message>
    <message>
        <source>Flips every bit.</source>
        <translation>Invertiert jedes Bit.</translation>
    </message>
    <message>
        <source>Shifts the bits of x to the left by y.</source>
        <translation>Schiebt die Bits von x um y nach links.</translation>
    </message>
    <message>
        <source>Shifts the bits of x to the right by y, keeping the sign.</source>
        <translation>Schiebt die Bits von x um y nach rechts und behält das Vorzeichen.</translation>
    </message>
    <message>
        <source>How many bits are set.</source>
        <translation>Die Zahl der gesetzten Bits.</translation>
    </message>
    <message>
        <source>Reads the same bytes as another type; a last axis makes up for a difference in width.</source>
        <translation>Liest dieselben Bytes als anderen Typ; eine letzte Achse gleicht verschiedene Breiten aus.</translation>
    </message>
    <message>
        <source>the input “%1” must hold pairs, but is %2</source>
        <translation>die Eingabe „%1“ muss Paare enthalten, ist aber %2</translation>
    </message>
    <message>
        <source>the sizes of a block must be positive</source>
        <translation>die Größen eines Blocks müssen positiv sein</translation>
    </message>
    <message>
        <source>the size %1 is not a multiple of the block&apos;s %2</source>
        <translation>die Größe %1 ist kein Vielfaches der Blockgröße %2</translation>
    </message>
    <message>
        <source>the crops are larger than the result</source>
        <translation>der Beschnitt ist größer als das Ergebnis</translation>
    </message>
    <message>
        <source>block_size must be at least 2, but is %1</source>
        <translation>block_size muss mindestens 2 sein, ist aber %1</translation>
    </message>
    <message>
        <source>Pads the spatial axes, cuts them into blocks, and makes a batch item of each place in a block.</source>
        <translation>Füllt die räumlichen Achsen auf, zerlegt sie in Blöcke und macht aus jeder Stelle im Block einen Batch-Eintrag.</translation>
    </message>
    <message>
        <source>Interleaves batch items as blocks of the spatial axes and crops them: the reverse of SpaceToBatchND.</source>
        <translation>Verschränkt Batch-Einträge zu Blöcken der räumlichen Achsen und beschneidet sie: die Umkehrung von SpaceToBatchND.</translation>
    </message>
    <message>
        <source>SpaceToBatchND with square blocks.</source>
        <translation>SpaceToBatchND mit quadratischen Blöcken.</translation>
    </message>
    <message>
        <source>BatchToSpaceND with square blocks.</source>
        <translation>BatchToSpaceND mit quadratischen Blöcken.</translation>
    </message>
    <message>
        <source>Moves square blocks of pixels into the channels.</source>
        <translation>Verschiebt quadratische Pixelblöcke in die Kanäle.</translation>
    </message>
    <message>
        <source>Spreads the channels over square blocks of pixels.</source>
        <translation>Verteilt die Kanäle auf quadratische Pixelblöcke.</translation>
    </message>
    <message>
        <source>the images must have three channels, but are %1</source>
        <translation>die Bilder müssen drei Kanäle haben, sind aber %1</translation>
    </message>
    <message>
        <source>Turns red, green and blue into hue, saturation and value.</source>
        <translation>Wandelt Rot, Grün und Blau in Farbton, Sättigung und Hellwert um.</translation>
    </message>
    <message>
        <source>Turns hue, saturation and value into red, green and blue.</source>
        <translation>Wandelt Farbton, Sättigung und Hellwert in Rot, Grün und Blau um.</translation>
    </message>
    <message>
        <source>Turns the hue of RGB images by a fraction of the colour circle.</source>
        <translation>Dreht den Farbton von RGB-Bildern um einen Bruchteil des Farbkreises.</translation>
    </message>
    <message>
        <source>Multiplies the saturation of RGB images.</source>
        <translation>Multipliziert die Sättigung von RGB-Bildern.</translation>
    </message>
    <message>
        <source>Multiplies the distance of each pixel from its channel&apos;s mean.</source>
        <translation>Multipliziert den Abstand jedes Pixels vom Mittelwert seines Kanals.</translation>
    </message>
    <message>
        <source>Complex numbers from their real and imaginary parts.</source>
        <translation>Komplexe Zahlen aus Real- und Imaginärteil.</translation>
    </message>
    <message>
        <source>The real part.</source>
        <translation>Der Realteil.</translation>
    </message>
    <message>
        <source>The imaginary part.</source>
        <translation>Der Imaginärteil.</translation>
    </message>
    <message>
        <source>The complex conjugate.</source>
        <translation>Die komplex Konjugierte.</translation>
    </message>
    <message>
        <source>The magnitude of a complex number.</source>
        <translation>Der Betrag einer komplexen Zahl.</translation>
    </message>
    <message>
        <source>The phase of a complex number, between -π and π.</source>
        <translation>Die Phase einer komplexen Zahl, zwischen -π und π.</translation>
    </message>
    <message>
        <source>Brings a value into a loop, for its first iteration or for all.</source>
        <translation>Bringt einen Wert in eine Schleife, für die erste Iteration oder für alle.</translation>
    </message>
    <message>
        <source>Brings a value out of a loop when that ends.</source>
        <translation>Bringt einen Wert aus einer Schleife heraus, wenn sie endet.</translation>
    </message>
    <message>
        <source>Hands a value on to the next iteration of its loop.</source>
        <translation>Reicht einen Wert an die nächste Iteration der Schleife weiter.</translation>
    </message>
    <message>
        <source>Marks the condition under which a loop goes on.</source>
        <translation>Markiert die Bedingung, unter der eine Schleife weiterläuft.</translation>
    </message>
    <message>
        <source>Runs after what it waits for, even if that is on a branch that was not taken.</source>
        <translation>Läuft nach dem, worauf es wartet, auch wenn das auf einem nicht genommenen Zweig liegt.</translation>
    </message>
    <message>
        <source>it has no branches</source>
        <translation>hat keine Zweige</translation>
    </message>
    <message>
        <source>An optional that holds these values.</source>
        <translation>Ein Optional, das diese Werte enthält.</translation>
    </message>
    <message>
        <source>An empty optional.</source>
        <translation>Ein leeres Optional.</translation>
    </message>
    <message>
        <source>Whether an optional holds anything.</source>
        <translation>Ob ein Optional etwas enthält.</translation>
    </message>
    <message>
        <source>The values that an optional holds.</source>
        <translation>Die Werte, die ein Optional enthält.</translation>
    </message>
    <message>
        <source>its condition is %1, and only a real number is converted</source>
        <translation>die Bedingung ist %1, und nur eine reelle Zahl wird konvertiert</translation>
    </message>
    <message>
        <source>Stands for a result that only another branch computes.</source>
        <translation>Steht für ein Ergebnis, das nur ein anderer Zweig berechnet.</translation>
    </message>
    <message>
        <source>Whether a scalar is other than zero, or another tensor has any elements.</source>
        <translation>Ob ein Skalar ungleich null ist oder ein anderer Tensor Elemente hat.</translation>
    </message>
    <message>
        <source>Sends its data to the output that the condition picks; what follows the other does not run.</source>
        <translation>Schickt die Daten an die Ausgabe, die die Bedingung wählt; was auf die andere folgt, läuft nicht.</translation>
    </message>
    <message>
        <source>Hands on the input whose branch ran, and that input&apos;s position.</source>
        <translation>Reicht die Eingabe weiter, deren Zweig lief, samt ihrer Position.</translation>
    </message>
    <message>
        <source>Calls one of two functions, as the condition says.</source>
        <translation>Ruft je nach Bedingung eine von zwei Funktionen auf.</translation>
    </message>
    <message>
        <source>Calls the function that the index picks, or the last if it picks none.</source>
        <translation>Ruft die Funktion auf, die der Index wählt, oder die letzte, wenn er keine wählt.</translation>
    </message>
    <message>
        <source>Calls a function of the model.</source>
        <translation>Ruft eine Funktion des Modells auf.</translation>
    </message>
    <message>
        <source>Applies one function to its own results for as long as another says so.</source>
        <translation>Wendet eine Funktion auf ihre eigenen Ergebnisse an, solange eine andere es verlangt.</translation>
    </message>
    <message>
        <source>the input “%1” must not be negative, but holds %2</source>
        <translation>die Eingabe „%1“ darf nicht negativ sein, enthält aber %2</translation>
    </message>
    <message>
        <source>ONNX has no soft non-maximum suppression</source>
        <translation>ONNX hat keine Soft-Non-Maximum-Suppression</translation>
    </message>
    <message>
        <source>The indices of the best boxes, without those that overlap a better one too much.</source>
        <translation>Die Indizes der besten Boxen, ohne die, die eine bessere zu stark überlappen.</translation>
    </message>
    <message>
        <source>Suppresses overlapping boxes within each class, and keeps the best of each image.</source>
        <translation>Unterdrückt überlappende Boxen je Klasse und behält die besten jedes Bilds.</translation>
    </message>
    <message>
        <source>the input “k” must be a diagonal, or a lower and an upper one, but is %1</source>
        <translation>die Eingabe „k“ muss eine Diagonale oder eine untere und eine obere angeben, ist aber %1</translation>
    </message>
    <message>
        <source>the diagonals from %1 to %2 do not all lie within the matrix</source>
        <translation>die Diagonalen von %1 bis %2 liegen nicht alle in der Matrix</translation>
    </message>
    <message>
        <source>a matrix has no %1 diagonals on a side of size %2</source>
        <translation>eine Matrix hat auf einer Seite der Größe %2 keine %1 Diagonalen</translation>
    </message>
    <message>
        <source>the input must have a positive, even rank, but is %1</source>
        <translation>die Eingabe muss einen positiven, geraden Rang haben, ist aber %1</translation>
    </message>
    <message>
        <source>Matrices with the given diagonals.</source>
        <translation>Matrizen mit den gegebenen Diagonalen.</translation>
    </message>
    <message>
        <source>Diagonals of matrices.</source>
        <translation>Diagonalen von Matrizen.</translation>
    </message>
    <message>
        <source>Replaces diagonals of matrices.</source>
        <translation>Ersetzt Diagonalen von Matrizen.</translation>
    </message>
    <message>
        <source>Sets all but a band of diagonals to zero; a negative count keeps a whole triangle.</source>
        <translation>Setzt alles außer einem Band von Diagonalen auf null; eine negative Anzahl behält ein ganzes Dreieck.</translation>
    </message>
    <message>
        <source>A tensor of twice the rank, with the input on its diagonal.</source>
        <translation>Ein Tensor doppelten Rangs mit der Eingabe auf der Diagonale.</translation>
    </message>
    <message>
        <source>The diagonal of a tensor of even rank: the reverse of Diag.</source>
        <translation>Die Diagonale eines Tensors geraden Rangs: die Umkehrung von Diag.</translation>
    </message>
    <message>
        <source>the equation “%1” has no “-&gt;”</source>
        <translation>die Gleichung „%1“ hat kein „-&gt;“</translation>
    </message>
    <message>
        <source>Sums products of elements as an equation of axis labels says.</source>
        <translation>Summiert Produkte von Elementen nach einer Gleichung aus Achsenbezeichnern.</translation>
    </message>
    <message>
        <source>an input is no serialised tf.Example</source>
        <translation>eine Eingabe ist kein serialisiertes tf.Example</translation>
    </message>
    <message>
        <source>its attributes do not agree on the number of features</source>
        <translation>die Attribute widersprechen sich in der Zahl der Features</translation>
    </message>
    <message>
        <source>the records must be a scalar or a vector, but are %1</source>
        <translation>die Datensätze müssen ein Skalar oder Vektor sein, sind aber %1</translation>
    </message>
    <message>
        <source>the feature “%1” must be %2, but is %3</source>
        <translation>das Feature „%1“ muss %2 sein, ist aber %3</translation>
    </message>
    <message>
        <source>the feature “%1” must have the shape %2, but has %3 values</source>
        <translation>das Feature „%1“ muss die Shape %2 haben, hat aber %3 Werte</translation>
    </message>
    <message>
        <source>Reads the named features of serialised tf.Example records.</source>
        <translation>Liest die genannten Features serialisierter tf.Example-Datensätze.</translation>
    </message>
    <message>
        <source>the transform needs %1 elements, but the axis has %2</source>
        <translation>die Transformation braucht %1 Elemente, aber die Achse hat %2</translation>
    </message>
    <message>
        <source>The %1-D Fourier transform of complex numbers.</source>
        <translation>Die %1D-Fourier-Transformation komplexer Zahlen.</translation>
    </message>
    <message>
        <source>The inverse %1-D Fourier transform of complex numbers.</source>
        <translation>Die inverse %1D-Fourier-Transformation komplexer Zahlen.</translation>
    </message>
    <message>
        <source>The %1-D Fourier transform of real numbers, without the negative frequencies.</source>
        <translation>Die %1D-Fourier-Transformation reeller Zahlen, ohne die negativen Frequenzen.</translation>
    </message>
    <message>
        <source>The real numbers whose %1-D Fourier transform has the given first half.</source>
        <translation>Die reellen Zahlen, deren %1D-Fourier-Transformierte die gegebene erste Hälfte hat.</translation>
    </message>
    <message>
        <source>the fused ops take %1 operands, but there are %2</source>
        <translation>die fusionierten Ops nehmen %1 Operanden, aber es gibt %2</translation>
    </message>
    <message>
        <source>%1, followed by the ops that its attribute fused_ops lists.</source>
        <translation>%1, gefolgt von den Ops im Attribut fused_ops.</translation>
    </message>
    <message>
        <source>MirrorPad, followed by Conv2D.</source>
        <translation>MirrorPad, gefolgt von Conv2D.</translation>
    </message>
    <message>
        <source>ResizeBilinear, followed by MirrorPad and Conv2D.</source>
        <translation>ResizeBilinear, gefolgt von MirrorPad und Conv2D.</translation>
    </message>
    <message>
        <source>FusedBatchNorm, followed by an optional addition and activation.</source>
        <translation>FusedBatchNorm, optional gefolgt von Addition und Aktivierung.</translation>
    </message>
    <message>
        <source>the entries of a sparse input must lie within it, in the order of their rows</source>
        <translation>die Einträge einer dünnbesetzten Eingabe müssen in ihr liegen und nach Zeilen geordnet sein</translation>
    </message>
    <message>
        <source>a row has %1 combinations of features, which is too many</source>
        <translation>eine Zeile hat %1 Kombinationen von Features, das sind zu viele</translation>
    </message>
    <message>
        <source>The bucket of each string, by %1.</source>
        <translation>Der Bucket jedes Strings, nach %1.</translation>
    </message>
    <message>
        <source>Every combination of one feature from each input, joined or hashed, for each row.</source>
        <translation>Je Zeile jede Kombination aus einem Feature pro Eingabe, verkettet oder gehasht.</translation>
    </message>
    <message>
        <source>the input “%1” must hold a positive height and width</source>
        <translation>die Eingabe „%1“ muss eine positive Höhe und Breite enthalten</translation>
    </message>
    <message>
        <source>the input “%1” holds %2, which is not in [0, %3)</source>
        <translation>die Eingabe „%1“ enthält %2, was nicht in [0, %3) liegt</translation>
    </message>
    <message>
        <source>the input “%1” must have the shape %2, but is %3</source>
        <translation>die Eingabe „%1“ muss die Shape %2 haben, ist aber %3</translation>
    </message>
    <message>
        <source>axis %1 has size %2, but the attribute “num” says %3</source>
        <translation>Achse %1 hat die Größe %2, aber das Attribut „num“ gibt %3 an</translation>
    </message>
    <message>
        <source>an axis of size %1 does not split into %2 equal parts</source>
        <translation>eine Achse der Größe %1 lässt sich nicht in %2 gleiche Teile teilen</translation>
    </message>
    <message>
        <source>only one of the sizes may be -1</source>
        <translation>nur eine der Größen darf -1 sein</translation>
    </message>
    <message>
        <source>Joins tensors along the axis that its first input gives.</source>
        <translation>Verkettet Tensoren entlang der Achse, die die erste Eingabe angibt.</translation>
    </message>
    <message>
        <source>Joins tensors along the axis that its last input gives.</source>
        <translation>Verkettet Tensoren entlang der Achse, die die letzte Eingabe angibt.</translation>
    </message>
    <message>
        <source>Stacks tensors of one shape along a new axis.</source>
        <translation>Stapelt Tensoren gleicher Shape entlang einer neuen Achse.</translation>
    </message>
    <message>
        <source>Takes a tensor apart along an axis, which the parts no longer have.</source>
        <translation>Zerlegt einen Tensor entlang einer Achse, die den Teilen dann fehlt.</translation>
    </message>
    <message>
        <source>Cuts a tensor into equal parts along an axis.</source>
        <translation>Teilt einen Tensor entlang einer Achse in gleiche Teile.</translation>
    </message>
    <message>
        <source>Cuts a tensor into parts of the given sizes, where -1 is whatever is left.</source>
        <translation>Teilt einen Tensor in Teile der gegebenen Größen; -1 steht für den Rest.</translation>
    </message>
    <message>
        <source>Surrounds a tensor with zeros.</source>
        <translation>Umgibt einen Tensor mit Nullen.</translation>
    </message>
    <message>
        <source>Surrounds a tensor with a given value.</source>
        <translation>Umgibt einen Tensor mit einem gegebenen Wert.</translation>
    </message>
    <message>
        <source>The product of two matrices, either of which may be transposed first.</source>
        <translation>Das Produkt zweier Matrizen, die zuvor jeweils transponiert werden können.</translation>
    </message>
    <message>
        <source>The products of two stacks of matrices.</source>
        <translation>Die Produkte zweier Stapel von Matrizen.</translation>
    </message>
    <message>
        <source>Normalises each channel by a mean and variance, the batch&apos;s own in training, then scales and shifts it.</source>
        <translation>Normalisiert jeden Kanal mit Mittelwert und Varianz, im Training denen des Batches, skaliert und verschiebt ihn dann.</translation>
    </message>
    <message>
        <source>“%1” must be %2 positive numbers, but is %3</source>
        <translation>„%1“ muss aus %2 positiven Zahlen bestehen, ist aber %3</translation>
    </message>
    <message>
        <source>%1 = %2 is not supported: it must be 1 for the batch and the channels</source>
        <translation>%1 = %2 wird nicht unterstützt: Für Batch und Kanäle muss der Wert 1 sein</translation>
    </message>
    <message>
        <source>“explicit_paddings” must be %1 numbers, none negative, but is %2</source>
        <translation>„explicit_paddings“ muss aus %1 nicht negativen Zahlen bestehen, ist aber %2</translation>
    </message>
    <message>
        <source>the input has %1 channels, which is no multiple of the filter&apos;s %2</source>
        <translation>die Eingabe hat %1 Kanäle, kein Vielfaches der %2 des Filters</translation>
    </message>
    <message>
        <source>expected square matrices, but got %1</source>
        <translation>quadratische Matrizen erwartet, aber %1 erhalten</translation>
    </message>
    <message>
        <source>expected matrices, but got %1</source>
        <translation>Matrizen erwartet, aber %1 erhalten</translation>
    </message>
    <message>
        <source>a matrix is not invertible</source>
        <translation>eine Matrix ist nicht invertierbar</translation>
    </message>
    <message>
        <source>an empty matrix cannot be factorised</source>
        <translation>eine leere Matrix lässt sich nicht zerlegen</translation>
    </message>
    <message>
        <source>the eigenvalues of a matrix could not be found</source>
        <translation>die Eigenwerte einer Matrix ließen sich nicht bestimmen</translation>
    </message>
    <message>
        <source>The determinant of each matrix.</source>
        <translation>Die Determinante jeder Matrix.</translation>
    </message>
    <message>
        <source>The sign of each determinant, and the logarithm of its magnitude.</source>
        <translation>Das Vorzeichen jeder Determinante und der Logarithmus ihres Betrags.</translation>
    </message>
    <message>
        <source>The inverse of each matrix.</source>
        <translation>Die Inverse jeder Matrix.</translation>
    </message>
    <message>
        <source>Solves systems of linear equations.</source>
        <translation>Löst lineare Gleichungssysteme.</translation>
    </message>
    <message>
        <source>Solves systems of linear equations with triangular matrices.</source>
        <translation>Löst lineare Gleichungssysteme mit Dreiecksmatrizen.</translation>
    </message>
    <message>
        <source>The lower triangular root of each positive definite matrix.</source>
        <translation>Der untere Dreiecksfaktor jeder positiv definiten Matrix.</translation>
    </message>
    <message>
        <source>Each matrix as the product of an orthogonal and an upper triangular one.</source>
        <translation>Jede Matrix als Produkt einer orthogonalen Matrix und einer oberen Dreiecksmatrix.</translation>
    </message>
    <message>
        <source>The singular values and vectors of each matrix; the vectors&apos; signs may differ from TensorFlow&apos;s.</source>
        <translation>Die Singulärwerte und -vektoren jeder Matrix; die Vorzeichen der Vektoren können von TensorFlow abweichen.</translation>
    </message>
    <message>
        <source>The eigenvalues and vectors of each symmetric matrix; the vectors&apos; signs may differ from TensorFlow&apos;s.</source>
        <translation>Die Eigenwerte und -vektoren jeder symmetrischen Matrix; die Vorzeichen der Vektoren können von TensorFlow abweichen.</translation>
    </message>
    <message>
        <source>a scalar has no rows</source>
        <translation>ein Skalar hat keine Zeilen</translation>
    </message>
    <message>
        <source>%1 is not the shape of an item</source>
        <translation>%1 ist nicht die Shape eines Eintrags</translation>
    </message>
    <message>
        <source>an item cannot have both the shape %1 and %2</source>
        <translation>ein Eintrag kann nicht zugleich die Shapes %1 und %2 haben</translation>
    </message>
    <message>
        <source>a list cannot have %1 items</source>
        <translation>eine Liste kann nicht %1 Einträge haben</translation>
    </message>
    <message>
        <source>a list of %1 items is past the limit of %2</source>
        <translation>eine Liste mit %1 Einträgen überschreitet das Limit von %2</translation>
    </message>
    <message>
        <source>the index %1 lies outside a list of %2 items</source>
        <translation>der Index %1 liegt außerhalb einer Liste mit %2 Einträgen</translation>
    </message>
    <message>
        <source>expected a list, but got: %1</source>
        <translation>Liste erwartet, aber erhalten: %1</translation>
    </message>
    <message>
        <source>the list holds %1, not %2</source>
        <translation>die Liste enthält %1, nicht %2</translation>
    </message>
    <message>
        <source>a list that is an item of another is read before it is set</source>
        <translation>eine Liste, die Eintrag einer anderen ist, wird gelesen, bevor sie gesetzt ist</translation>
    </message>
    <message>
        <source>no item is set from which the shape of the result could be told</source>
        <translation>kein Eintrag ist gesetzt, aus dem sich die Shape des Ergebnisses ergäbe</translation>
    </message>
    <message>
        <source>the list is full, with %1 items</source>
        <translation>die Liste ist mit %1 Einträgen voll</translation>
    </message>
    <message>
        <source>the list is empty</source>
        <translation>die Liste ist leer</translation>
    </message>
    <message>
        <source>there are %1 rows, but the indices are %2</source>
        <translation>es gibt %1 Zeilen, aber die Indizes sind %2</translation>
    </message>
    <message>
        <source>A list without items.</source>
        <translation>Eine Liste ohne Einträge.</translation>
    </message>
    <message>
        <source>A list of items that are not set yet.</source>
        <translation>Eine Liste noch nicht gesetzter Einträge.</translation>
    </message>
    <message>
        <source>The list of a tensor&apos;s rows.</source>
        <translation>Die Liste der Zeilen eines Tensors.</translation>
    </message>
    <message>
        <source>The list of the parts of a tensor&apos;s first axis.</source>
        <translation>Die Liste der Teile der ersten Achse eines Tensors.</translation>
    </message>
    <message>
        <source>A list with a tensor&apos;s rows at these indices.</source>
        <translation>Eine Liste mit den Zeilen eines Tensors an diesen Indizes.</translation>
    </message>
    <message>
        <source>The list with one item replaced.</source>
        <translation>Die Liste mit einem ersetzten Eintrag.</translation>
    </message>
    <message>
        <source>The list with one more item.</source>
        <translation>Die Liste mit einem weiteren Eintrag.</translation>
    </message>
    <message>
        <source>The list without its last item, and that item.</source>
        <translation>Die Liste ohne ihren letzten Eintrag, und dieser Eintrag.</translation>
    </message>
    <message>
        <source>The list with a tensor&apos;s rows at these indices.</source>
        <translation>Die Liste mit den Zeilen eines Tensors an diesen Indizes.</translation>
    </message>
    <message>
        <source>The list cut short, or with more items that are not set.</source>
        <translation>Die Liste, gekürzt oder um nicht gesetzte Einträge verlängert.</translation>
    </message>
    <message>
        <source>One list after another.</source>
        <translation>Eine Liste nach der anderen.</translation>
    </message>
    <message>
        <source>One item of a list.</source>
        <translation>Ein Eintrag einer Liste.</translation>
    </message>
    <message>
        <source>A list&apos;s items along a new first axis.</source>
        <translation>Die Einträge einer Liste entlang einer neuen ersten Achse.</translation>
    </message>
    <message>
        <source>A list&apos;s items joined along their first axis, and the length of each.</source>
        <translation>Die Einträge einer Liste, entlang ihrer ersten Achse verkettet, und ihre Längen.</translation>
    </message>
    <message>
        <source>The number of a list&apos;s items.</source>
        <translation>Die Zahl der Einträge einer Liste.</translation>
    </message>
    <message>
        <source>The shape that a list&apos;s items were declared to have.</source>
        <translation>Die deklarierte Shape der Einträge einer Liste.</translation>
    </message>
    <message>
        <source>the condition has %1 entries, but there are %2 rows</source>
        <translation>die Bedingung hat %1 Einträge, aber es gibt %2 Zeilen</translation>
    </message>
    <message>
        <source>Whether x equals y.</source>
        <translation>Ob x gleich y ist.</translation>
    </message>
    <message>
        <source>Whether x differs from y.</source>
        <translation>Ob x ungleich y ist.</translation>
    </message>
    <message>
        <source>Whether x is less than y.</source>
        <translation>Ob x kleiner als y ist.</translation>
    </message>
    <message>
        <source>Whether x is at most y.</source>
        <translation>Ob x höchstens y ist.</translation>
    </message>
    <message>
        <source>Whether x is greater than y.</source>
        <translation>Ob x größer als y ist.</translation>
    </message>
    <message>
        <source>Whether x is at least y.</source>
        <translation>Ob x mindestens y ist.</translation>
    </message>
    <message>
        <source>Whether x and y differ by less than a tolerance.</source>
        <translation>Ob sich x und y um weniger als eine Toleranz unterscheiden.</translation>
    </message>
    <message>
        <source>Whether both x and y are true.</source>
        <translation>Ob x und y beide wahr sind.</translation>
    </message>
    <message>
        <source>Whether x or y is true.</source>
        <translation>Ob x oder y wahr ist.</translation>
    </message>
    <message>
        <source>Whether x is false.</source>
        <translation>Ob x falsch ist.</translation>
    </message>
    <message>
        <source>Takes from t where the condition holds and from e elsewhere; a vector chooses whole rows.</source>
        <translation>Nimmt aus t, wo die Bedingung gilt, sonst aus e; ein Vektor wählt ganze Zeilen.</translation>
    </message>
    <message>
        <source>Takes from t where the condition holds and from e elsewhere, broadcasting all three.</source>
        <translation>Nimmt aus t, wo die Bedingung gilt, sonst aus e, mit Broadcasting aller drei.</translation>
    </message>
    <message>
        <source>Divides each element by a power of the sum of squares over neighbouring channels.</source>
        <translation>Teilt jedes Element durch eine Potenz der Quadratsumme über benachbarte Kanäle.</translation>
    </message>
    <message>
        <source>Normalises each channel by a given mean and variance: the oldest form of batch normalisation.</source>
        <translation>Normalisiert jeden Kanal mit gegebenem Mittelwert und gegebener Varianz: die älteste Form der Batch-Normalisierung.</translation>
    </message>
    <message>
        <source>Half the sum of the squares of all elements.</source>
        <translation>Die halbe Quadratsumme aller Elemente.</translation>
    </message>
    <message>
        <source>The cross entropy between each row&apos;s softmax and its labels, with the gradient.</source>
        <translation>Die Kreuzentropie zwischen dem Softmax jeder Zeile und ihren Labels, samt Gradient.</translation>
    </message>
    <message>
        <source>The negative logarithm of the softmax of each row&apos;s label, with the gradient.</source>
        <translation>Der negative Logarithmus des Softmax am Label jeder Zeile, samt Gradient.</translation>
    </message>
    <message>
        <source>“%1” is no %2</source>
        <translation>„%1“ ist kein %2</translation>
    </message>
    <message>
        <source>the strings must have one length, which is a multiple of %1</source>
        <translation>die Strings müssen dieselbe Länge haben, ein Vielfaches von %1</translation>
    </message>
    <message>
        <source>the template has %1 placeholders for %2 inputs</source>
        <translation>die Vorlage hat %1 Platzhalter für %2 Eingaben</translation>
    </message>
    <message>
        <source>Writes each number as text.</source>
        <translation>Schreibt jede Zahl als Text.</translation>
    </message>
    <message>
        <source>Reads each string as a number.</source>
        <translation>Liest jeden String als Zahl.</translation>
    </message>
    <message>
        <source>Reads the bytes of each string as a vector of numbers.</source>
        <translation>Liest die Bytes jedes Strings als Vektor von Zahlen.</translation>
    </message>
    <message>
        <source>Writes tensors into the placeholders of a template.</source>
        <translation>Schreibt Tensoren in die Platzhalter einer Vorlage.</translation>
    </message>
    <message>
        <source>Prints a string in TensorFlow. opscope prints nothing; the input can be looked at.</source>
        <translation>Gibt in TensorFlow einen String aus. opscope gibt nichts aus; die Eingabe lässt sich ansehen.</translation>
    </message>
    <message>
        <source>Puts the contents of each window of an image into the channels.</source>
        <translation>Legt den Inhalt jedes Fensters eines Bilds in die Kanäle.</translation>
    </message>
    <message>
        <source>Puts the contents of each window of a volume into the channels.</source>
        <translation>Legt den Inhalt jedes Fensters eines Volumens in die Kanäle.</translation>
    </message>
    <message>
        <source>The largest sum of a pixel and a filter&apos;s entry in each window: grey-scale dilation.</source>
        <translation>Die größte Summe aus Pixel und Filtereintrag in jedem Fenster: Grauwert-Dilatation.</translation>
    </message>
    <message>
        <source>num_bits must be from 2 to 16, but is %1</source>
        <translation>num_bits muss zwischen 2 und 16 liegen, ist aber %1</translation>
    </message>
    <message>
        <source>the range from %1 to %2 is empty</source>
        <translation>der Bereich von %1 bis %2 ist leer</translation>
    </message>
    <message>
        <source>%1 bits are out of range</source>
        <translation>%1 Bits liegen außerhalb des zulässigen Bereichs</translation>
    </message>
    <message>
        <source>Rounds to evenly spaced levels within a range, as quantising and back would.</source>
        <translation>Rundet auf gleichmäßig verteilte Stufen in einem Bereich, wie beim Quantisieren und Dequantisieren.</translation>
    </message>
    <message>
        <source>Rounds to levels that lie evenly around zero, as quantising and back would.</source>
        <translation>Rundet auf gleichmäßig um null liegende Stufen, wie beim Quantisieren und Dequantisieren.</translation>
    </message>
    <message>
        <source>the steps of a range must not be zero</source>
        <translation>die Schrittweiten eines Bereichs dürfen nicht null sein</translation>
    </message>
    <message>
        <source>A range of numbers in each row of a ragged tensor.</source>
        <translation>Ein Zahlenbereich in jeder Zeile eines Ragged-Tensors.</translation>
    </message>
    <message>
        <source>Picks rows of a ragged tensor by their indices.</source>
        <translation>Wählt Zeilen eines Ragged-Tensors nach ihren Indizes.</translation>
    </message>
    <message>
        <source>A ragged tensor as a sparse one.</source>
        <translation>Ein Ragged-Tensor als dünnbesetzter Tensor.</translation>
    </message>
    <message>
        <source>A ragged tensor as a dense one, padded with a default.</source>
        <translation>Ein Ragged-Tensor als dichter Tensor, mit einem Standardwert aufgefüllt.</translation>
    </message>
    <message>
        <source>of the generators only Philox is supported, and not number %1</source>
        <translation>von den Generatoren wird nur Philox unterstützt, nicht Nummer %1</translation>
    </message>
    <message>
        <source>Philox needs a key of one number and a counter of two</source>
        <translation>Philox braucht einen Schlüssel aus einer Zahl und einen Zähler aus zweien</translation>
    </message>
    <message>
        <source>there are no classes to draw from</source>
        <translation>es gibt keine Klassen, aus denen gezogen werden kann</translation>
    </message>
    <message>
        <source>%1 With a seed they are those of TensorFlow&apos;s first run; a converted model draws others.</source>
        <translation>%1 Mit Seed sind es die des ersten Laufs von TensorFlow; ein konvertiertes Modell zieht andere.</translation>
    </message>
    <message>
        <source>Random numbers from 0 up to 1.</source>
        <translation>Zufallszahlen von 0 bis unter 1.</translation>
    </message>
    <message>
        <source>Normally distributed numbers.</source>
        <translation>Normalverteilte Zahlen.</translation>
    </message>
    <message>
        <source>Random integers in a range.</source>
        <translation>Zufällige ganze Zahlen in einem Bereich.</translation>
    </message>
    <message>
        <source>Normally distributed numbers between -2 and 2.</source>
        <translation>Normalverteilte Zahlen zwischen -2 und 2.</translation>
    </message>
    <message>
        <source>Classes drawn by each row&apos;s softmax.</source>
        <translation>Nach dem Softmax jeder Zeile gezogene Klassen.</translation>
    </message>
    <message>
        <source>The rows in a random order.</source>
        <translation>Die Zeilen in zufälliger Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 They follow from the inputs, as in TensorFlow.</source>
        <translation>%1 Sie ergeben sich wie in TensorFlow aus den Eingaben.</translation>
    </message>
    <message>
        <source>Random integers over the whole type.</source>
        <translation>Zufällige ganze Zahlen aus dem ganzen Wertebereich des Typs.</translation>
    </message>
    <message>
        <source>The key and counter of a generator, scrambled from a seed.</source>
        <translation>Schlüssel und Zähler eines Generators, aus einem Seed verwürfelt.</translation>
    </message>
    <message>
        <source>The number of the generator to use: Philox.</source>
        <translation>Die Nummer des zu verwendenden Generators: Philox.</translation>
    </message>
    <message>
        <source>an axis of size %1 is too short to mirror %2 elements</source>
        <translation>eine Achse der Größe %1 ist zu kurz, um %2 Elemente zu spiegeln</translation>
    </message>
    <message>
        <source>Reverses the axes whose flag is set.</source>
        <translation>Kehrt die Achsen um, deren Flag gesetzt ist.</translation>
    </message>
    <message>
        <source>Reverses the given axes.</source>
        <translation>Kehrt die gegebenen Achsen um.</translation>
    </message>
    <message>
        <source>Reverses each sequence of a batch up to its own length.</source>
        <translation>Kehrt jede Sequenz eines Batches bis zu ihrer eigenen Länge um.</translation>
    </message>
    <message>
        <source>Shifts along axes; what leaves at one end comes in at the other.</source>
        <translation>Verschiebt entlang von Achsen; was an einem Ende herausfällt, kommt am anderen herein.</translation>
    </message>
    <message>
        <source>Surrounds a tensor with its own mirror image.</source>
        <translation>Umgibt einen Tensor mit seinem Spiegelbild.</translation>
    </message>
    <message>
        <source>The permutation that undoes the given one.</source>
        <translation>Die Umkehrung der gegebenen Permutation.</translation>
    </message>
    <message>
        <source>Renumbers axes from one data format to another.</source>
        <translation>Nummeriert Achsen von einem Datenformat in ein anderes um.</translation>
    </message>
    <message>
        <source>Reorders a list with an entry for each axis from one data format to another.</source>
        <translation>Ordnet eine Liste mit einem Eintrag je Achse von einem Datenformat in ein anderes um.</translation>
    </message>
    <message>
        <source>ONNX&apos;s LSTM neither clips nor gives cell states, and unrolling needs the number of steps</source>
        <translation>das LSTM von ONNX begrenzt und liefert keine Zellzustände, und zum Abrollen ist die Zahl der Schritte nötig</translation>
    </message>
    <message>
        <source>One step of an LSTM, with all its gates.</source>
        <translation>Ein Schritt eines LSTM mit allen Gates.</translation>
    </message>
    <message>
        <source>All steps of an LSTM, with all its gates.</source>
        <translation>Alle Schritte eines LSTM mit allen Gates.</translation>
    </message>
    <message>
        <source>One step of a GRU, with all its gates.</source>
        <translation>Ein Schritt einer GRU mit allen Gates.</translation>
    </message>
    <message>
        <source>axis %1 is empty, so it has no largest or smallest element</source>
        <translation>Achse %1 ist leer und hat daher kein größtes oder kleinstes Element</translation>
    </message>
    <message>
        <source>The sum over the given axes.</source>
        <translation>Die Summe über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>The product over the given axes.</source>
        <translation>Das Produkt über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>The mean over the given axes; that of integers rounds towards zero.</source>
        <translation>Der Mittelwert über die gegebenen Achsen; bei ganzen Zahlen zur Null hin gerundet.</translation>
    </message>
    <message>
        <source>The largest element over the given axes.</source>
        <translation>Das größte Element über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>The smallest element over the given axes.</source>
        <translation>Das kleinste Element über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>Whether any element over the given axes is true.</source>
        <translation>Ob über die gegebenen Achsen irgendein Element wahr ist.</translation>
    </message>
    <message>
        <source>Whether all elements over the given axes are true.</source>
        <translation>Ob über die gegebenen Achsen alle Elemente wahr sind.</translation>
    </message>
    <message>
        <source>The root of the sum of squares over the given axes.</source>
        <translation>Die Wurzel der Quadratsumme über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>The running sum along an axis.</source>
        <translation>Die kumulierte Summe entlang einer Achse.</translation>
    </message>
    <message>
        <source>The running product along an axis.</source>
        <translation>Das kumulierte Produkt entlang einer Achse.</translation>
    </message>
    <message>
        <source>The logarithm of the running sum of exp(x) along an axis.</source>
        <translation>Der Logarithmus der kumulierten Summe von exp(x) entlang einer Achse.</translation>
    </message>
    <message>
        <source>The position of the largest element along an axis.</source>
        <translation>Die Position des größten Elements entlang einer Achse.</translation>
    </message>
    <message>
        <source>The position of the smallest element along an axis.</source>
        <translation>Die Position des kleinsten Elements entlang einer Achse.</translation>
    </message>
    <message>
        <source>an empty image cannot be resized</source>
        <translation>ein leeres Bild lässt sich nicht skalieren</translation>
    </message>
    <message>
        <source>the attributes “align_corners” and “half_pixel_centers” exclude each other</source>
        <translation>die Attribute „align_corners“ und „half_pixel_centers“ schließen einander aus</translation>
    </message>
    <message>
        <source>Resizes images by linear interpolation.</source>
        <translation>Skaliert Bilder durch lineare Interpolation.</translation>
    </message>
    <message>
        <source>Resizes images by taking the nearest pixel.</source>
        <translation>Skaliert Bilder anhand des nächstgelegenen Pixels.</translation>
    </message>
    <message>
        <source>Resizes images by cubic interpolation.</source>
        <translation>Skaliert Bilder durch kubische Interpolation.</translation>
    </message>
    <message>
        <source>Resizes images by averaging the area that each new pixel covers.</source>
        <translation>Skaliert Bilder durch Mitteln der Fläche, die jedes neue Pixel abdeckt.</translation>
    </message>
    <message>
        <source>Scales and shifts images with a chosen filter, which it can widen against aliasing.</source>
        <translation>Skaliert und verschiebt Bilder mit einem wählbaren Filter, der gegen Aliasing verbreitert werden kann.</translation>
    </message>
    <message>
        <source>Cuts boxes out of images, and resizes them all to one size.</source>
        <translation>Schneidet Boxen aus Bildern aus und skaliert alle auf dieselbe Größe.</translation>
    </message>
    <message>
        <source>Rotates, shears or otherwise projects images, each by a matrix of eight numbers.</source>
        <translation>Dreht, schert oder projiziert Bilder, jedes mit einer Matrix aus acht Zahlen.</translation>
    </message>
    <message>
        <source>Picks the slices whose coordinates are the rows of the indices.</source>
        <translation>Wählt die Slices, deren Koordinaten die Zeilen der Indizes sind.</translation>
    </message>
    <message>
        <source>Adds slices into zeros, at the given coordinates.</source>
        <translation>Addiert Slices an den gegebenen Koordinaten zu Nullen.</translation>
    </message>
    <message>
        <source>Replaces the slices at the given coordinates.</source>
        <translation>Ersetzt die Slices an den gegebenen Koordinaten.</translation>
    </message>
    <message>
        <source>Adds to the slices at the given coordinates.</source>
        <translation>Addiert zu den Slices an den gegebenen Koordinaten.</translation>
    </message>
    <message>
        <source>Subtracts from the slices at the given coordinates.</source>
        <translation>Subtrahiert von den Slices an den gegebenen Koordinaten.</translation>
    </message>
    <message>
        <source>Raises the slices at the given coordinates to at least the updates.</source>
        <translation>Hebt die Slices an den gegebenen Koordinaten mindestens auf die Updates an.</translation>
    </message>
    <message>
        <source>Lowers the slices at the given coordinates to at most the updates.</source>
        <translation>Begrenzt die Slices an den gegebenen Koordinaten nach oben auf die Updates.</translation>
    </message>
    <message>
        <source>Replaces the part that a Python subscript names.</source>
        <translation>Ersetzt den Teil, den ein Python-Indexausdruck bezeichnet.</translation>
    </message>
    <message>
        <source>Deals slices out to the outputs, each to the one that its number names.</source>
        <translation>Verteilt Slices auf die Ausgaben, jeden auf die, die seine Nummer angibt.</translation>
    </message>
    <message>
        <source>Puts the slices of several tensors at the given rows of one.</source>
        <translation>Legt die Slices mehrerer Tensoren in die gegebenen Zeilen eines einzigen.</translation>
    </message>
    <message>
        <source>Turns row-major offsets into coordinates.</source>
        <translation>Wandelt zeilenweise gezählte Offsets in Koordinaten um.</translation>
    </message>
    <message>
        <source>expected one axis, but got %1</source>
        <translation>eine Achse erwartet, aber %1 erhalten</translation>
    </message>
    <message>
        <source>the boundaries must be in ascending order</source>
        <translation>die Grenzen müssen aufsteigend sortiert sein</translation>
    </message>
    <message>
        <source>The k largest elements along the last axis, and their positions.</source>
        <translation>Die k größten Elemente entlang der letzten Achse und ihre Positionen.</translation>
    </message>
    <message>
        <source>Whether each row&apos;s target is among its k best classes.</source>
        <translation>Ob das Ziel jeder Zeile unter ihren k besten Klassen ist.</translation>
    </message>
    <message>
        <source>The element of a given rank along the last axis.</source>
        <translation>Das Element an einer gegebenen Stelle der Sortierung entlang der letzten Achse.</translation>
    </message>
    <message>
        <source>The distinct elements in the order of their first appearance, and where each element went.</source>
        <translation>Die verschiedenen Elemente in der Reihenfolge ihres ersten Auftretens, und wohin jedes Element kam.</translation>
    </message>
    <message>
        <source>The coordinates of the elements that are true or not zero.</source>
        <translation>Die Koordinaten der Elemente, die wahr oder ungleich null sind.</translation>
    </message>
    <message>
        <source>The elements of x that y does not hold, and their positions.</source>
        <translation>Die Elemente von x, die y nicht enthält, und ihre Positionen.</translation>
    </message>
    <message>
        <source>For each index, a vector that is set at that position alone.</source>
        <translation>Für jeden Index ein Vektor, der nur an dieser Position gesetzt ist.</translation>
    </message>
    <message>
        <source>How many of the boundaries each element has reached.</source>
        <translation>Wie viele der Grenzen jedes Element erreicht hat.</translation>
    </message>
    <message>
        <source>For each value, how many elements of a sorted row are smaller.</source>
        <translation>Für jeden Wert, wie viele Elemente einer sortierten Zeile kleiner sind.</translation>
    </message>
    <message>
        <source>For each value, how many elements of a sorted row are not larger.</source>
        <translation>Für jeden Wert, wie viele Elemente einer sortierten Zeile nicht größer sind.</translation>
    </message>
    <message>
        <source>the segment ids must be in ascending order</source>
        <translation>die Segment-IDs müssen aufsteigend sortiert sein</translation>
    </message>
    <message>
        <source>the segment id %1 is out of range for %2 segments</source>
        <translation>die Segment-ID %1 ist bei %2 Segmenten unzulässig</translation>
    </message>
    <message>
        <source>The sum of the rows of each segment.</source>
        <translation>Die Summe der Zeilen jedes Segments.</translation>
    </message>
    <message>
        <source>The mean of the rows of each segment.</source>
        <translation>Der Mittelwert der Zeilen jedes Segments.</translation>
    </message>
    <message>
        <source>The product of the rows of each segment.</source>
        <translation>Das Produkt der Zeilen jedes Segments.</translation>
    </message>
    <message>
        <source>The largest elements among the rows of each segment.</source>
        <translation>Die größten Elemente unter den Zeilen jedes Segments.</translation>
    </message>
    <message>
        <source>The smallest elements among the rows of each segment.</source>
        <translation>Die kleinsten Elemente unter den Zeilen jedes Segments.</translation>
    </message>
    <message>
        <source>The sum of the rows of each segment, over the root of their number.</source>
        <translation>Die Summe der Zeilen jedes Segments, geteilt durch die Wurzel ihrer Anzahl.</translation>
    </message>
    <message>
        <source>Picks rows by their indices. %1</source>
        <translation>Wählt Zeilen nach ihren Indizes. %1</translation>
    </message>
    <message>
        <source>How often each integer occurs, or the sum of its weights.</source>
        <translation>Wie oft jede ganze Zahl vorkommt, oder die Summe ihrer Gewichte.</translation>
    </message>
    <message>
        <source>How many values fall into each of some equally wide bins.</source>
        <translation>Wie viele Werte in jedes von mehreren gleich breiten Intervallen fallen.</translation>
    </message>
    <message>
        <source>the shape must be %1, but is %2</source>
        <translation>die Shape muss %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>the shape %1 does not broadcast to %2</source>
        <translation>die Shape %1 lässt sich nicht auf %2 broadcasten</translation>
    </message>
    <message>
        <source>steps of %1 lead away from the limit</source>
        <translation>Schritte von %1 führen von der Grenze weg</translation>
    </message>
    <message>
        <source>the input “num” must be positive, but is %1</source>
        <translation>die Eingabe „num“ muss positiv sein, ist aber %1</translation>
    </message>
    <message>
        <source>The sizes of a tensor&apos;s axes.</source>
        <translation>Die Größen der Achsen eines Tensors.</translation>
    </message>
    <message>
        <source>The shape of each of its inputs.</source>
        <translation>Die Shape jeder Eingabe.</translation>
    </message>
    <message>
        <source>The number of a tensor&apos;s axes.</source>
        <translation>Die Zahl der Achsen eines Tensors.</translation>
    </message>
    <message>
        <source>The number of a tensor&apos;s elements.</source>
        <translation>Die Zahl der Elemente eines Tensors.</translation>
    </message>
    <message>
        <source>The same elements under another shape, in which -1 is whatever is left.</source>
        <translation>Dieselben Elemente in einer anderen Shape, in der -1 für den Rest steht.</translation>
    </message>
    <message>
        <source>Inserts an axis of size one.</source>
        <translation>Fügt eine Achse der Größe eins ein.</translation>
    </message>
    <message>
        <source>Removes the given axes of size one, or all of them.</source>
        <translation>Entfernt die gegebenen oder alle Achsen der Größe eins.</translation>
    </message>
    <message>
        <source>Puts the axes in another order.</source>
        <translation>Bringt die Achsen in eine andere Reihenfolge.</translation>
    </message>
    <message>
        <source>Hands its input on, and stops the run unless it has the stated shape.</source>
        <translation>Reicht die Eingabe weiter und stoppt den Lauf, wenn sie nicht die angegebene Shape hat.</translation>
    </message>
    <message>
        <source>Puts the axes in another order, and conjugates.</source>
        <translation>Bringt die Achsen in eine andere Reihenfolge und konjugiert.</translation>
    </message>
    <message>
        <source>The shape that two shapes broadcast to.</source>
        <translation>Die Shape, die das Broadcasting zweier Shapes ergibt.</translation>
    </message>
    <message>
        <source>Repeats a tensor until it has the given shape.</source>
        <translation>Wiederholt einen Tensor, bis er die gegebene Shape hat.</translation>
    </message>
    <message>
        <source>Repeats a tensor a given number of times along each axis.</source>
        <translation>Wiederholt einen Tensor entlang jeder Achse so oft wie angegeben.</translation>
    </message>
    <message>
        <source>A tensor of the given shape, with one value throughout.</source>
        <translation>Ein Tensor der gegebenen Shape mit überall demselben Wert.</translation>
    </message>
    <message>
        <source>Zeros of the type and shape of its input.</source>
        <translation>Nullen mit Typ und Shape der Eingabe.</translation>
    </message>
    <message>
        <source>Ones of the type and shape of its input.</source>
        <translation>Einsen mit Typ und Shape der Eingabe.</translation>
    </message>
    <message>
        <source>Evenly spaced numbers from a start up to, but without, a limit.</source>
        <translation>Zahlen in gleichem Abstand von einem Start bis ausschließlich zu einer Grenze.</translation>
    </message>
    <message>
        <source>A given number of evenly spaced numbers, with both ends.</source>
        <translation>Eine gegebene Anzahl von Zahlen in gleichem Abstand, mit beiden Enden.</translation>
    </message>
    <message>
        <source>A tensor of the given shape; opscope always fills it with zeros.</source>
        <translation>Ein Tensor der gegebenen Shape; opscope füllt ihn immer mit Nullen.</translation>
    </message>
    <message>
        <source>%1 elements from position %2 do not fit an axis of size %3</source>
        <translation>%1 Elemente ab Position %2 passen nicht in eine Achse der Größe %3</translation>
    </message>
    <message>
        <source>only one subscript may be an ellipsis</source>
        <translation>nur ein Index darf eine Ellipse sein</translation>
    </message>
    <message>
        <source>the stride of a single index must be positive</source>
        <translation>die Schrittweite eines einzelnen Index muss positiv sein</translation>
    </message>
    <message>
        <source>batch_dims = %1 does not fit axis %2 and indices of rank %3</source>
        <translation>batch_dims = %1 passt nicht zu Achse %2 und Indizes vom Rang %3</translation>
    </message>
    <message>
        <source>The block with a given corner and size, where -1 reaches to the end.</source>
        <translation>Der Block mit gegebener Ecke und Größe; -1 reicht bis zum Ende.</translation>
    </message>
    <message>
        <source>A Python subscript: ranges with steps, single indices, new axes and an ellipsis.</source>
        <translation>Ein Python-Indexausdruck: Bereiche mit Schrittweite, einzelne Indizes, neue Achsen und eine Ellipse.</translation>
    </message>
    <message>
        <source>Picks rows by their indices.</source>
        <translation>Wählt Zeilen nach ihren Indizes.</translation>
    </message>
    <message>
        <source>Picks slices along an axis by their indices.</source>
        <translation>Wählt Slices entlang einer Achse nach ihren Indizes.</translation>
    </message>
    <message>
        <source>its value is %1, but the attribute “dtype” says %2</source>
        <translation>der Wert ist %1, aber das Attribut „dtype“ gibt %2 an</translation>
    </message>
    <message>
        <source>%1: the tensor holds NaN</source>
        <translation>%1: der Tensor enthält NaN</translation>
    </message>
    <message>
        <source>%1: the tensor holds infinity</source>
        <translation>%1: der Tensor enthält Inf</translation>
    </message>
    <message>
        <source>An input of the graph, whose value must be fed.</source>
        <translation>Eine Eingabe des Graphen, deren Wert vorgegeben werden muss.</translation>
    </message>
    <message>
        <source>An input of the graph that takes the value of its operand unless it is fed.</source>
        <translation>Eine Eingabe des Graphen, die ohne Vorgabe den Wert ihres Operanden annimmt.</translation>
    </message>
    <message>
        <source>A tensor that is stored in the graph.</source>
        <translation>Ein im Graphen gespeicherter Tensor.</translation>
    </message>
    <message>
        <source>Hands its input on, and stops the run at a NaN or infinity. A converted model does not check.</source>
        <translation>Reicht die Eingabe weiter und stoppt den Lauf bei NaN oder Inf. Ein konvertiertes Modell prüft nicht.</translation>
    </message>
    <message>
        <source>Hands its first input on. opscope prints nothing; the other inputs can be looked at.</source>
        <translation>Reicht die erste Eingabe weiter. opscope gibt nichts aus; die anderen Eingaben lassen sich ansehen.</translation>
    </message>
    <message>
        <source>Hands its input on unchanged.</source>
        <translation>Reicht die Eingabe unverändert weiter.</translation>
    </message>
    <message>
        <source>Hands each of its inputs on unchanged.</source>
        <translation>Reicht jede Eingabe unverändert weiter.</translation>
    </message>
    <message>
        <source>Hands a reference variable on without reading it.</source>
        <translation>Reicht eine Referenzvariable weiter, ohne sie zu lesen.</translation>
    </message>
    <message>
        <source>Copies its input.</source>
        <translation>Kopiert die Eingabe.</translation>
    </message>
    <message>
        <source>Hands its input on, promising TensorFlow that it never changes.</source>
        <translation>Reicht die Eingabe weiter und sichert TensorFlow zu, dass sie sich nie ändert.</translation>
    </message>
    <message>
        <source>Hands its input on; in training, no gradient flows back through it.</source>
        <translation>Reicht die Eingabe weiter; im Training fließt kein Gradient zurück.</translation>
    </message>
    <message>
        <source>Hands its input on; TensorFlow&apos;s debugger would record it.</source>
        <translation>Reicht die Eingabe weiter; der Debugger von TensorFlow würde sie aufzeichnen.</translation>
    </message>
    <message>
        <source>Hands its input on; in training, asking for its gradient is an error.</source>
        <translation>Reicht die Eingabe weiter; im Training ist es ein Fehler, ihren Gradienten anzufordern.</translation>
    </message>
    <message>
        <source>the indices must be in row-major order, and none may be repeated</source>
        <translation>die Indizes müssen zeilenweise geordnet sein und dürfen sich nicht wiederholen</translation>
    </message>
    <message>
        <source>the shape %1 cannot become %2</source>
        <translation>aus der Shape %1 kann nicht %2 werden</translation>
    </message>
    <message>
        <source>A dense tensor with the given entries, and a default elsewhere.</source>
        <translation>Ein dichter Tensor mit den gegebenen Einträgen und sonst einem Standardwert.</translation>
    </message>
    <message>
        <source>The coordinates of a sparse tensor under another shape.</source>
        <translation>Die Koordinaten eines dünnbesetzten Tensors in einer anderen Shape.</translation>
    </message>
    <message>
        <source>Puts the entries of a sparse tensor in row-major order.</source>
        <translation>Ordnet die Einträge eines dünnbesetzten Tensors zeilenweise.</translation>
    </message>
    <message>
        <source>Gives each empty row of a sparse tensor a default entry.</source>
        <translation>Gibt jeder leeren Zeile eines dünnbesetzten Tensors einen Standardeintrag.</translation>
    </message>
    <message>
        <source>The block of a sparse tensor with a given corner and size.</source>
        <translation>Der Block eines dünnbesetzten Tensors mit gegebener Ecke und Größe.</translation>
    </message>
    <message>
        <source>Joins sparse tensors along an axis.</source>
        <translation>Verkettet dünnbesetzte Tensoren entlang einer Achse.</translation>
    </message>
    <message>
        <source>The best class at each step, without blanks and repeats, as a sparse matrix.</source>
        <translation>Die beste Klasse je Schritt, ohne Blanks und Wiederholungen, als dünnbesetzte Matrix.</translation>
    </message>
    <message>
        <source>The product of a sparse and a dense matrix.</source>
        <translation>Das Produkt einer dünnbesetzten und einer dichten Matrix.</translation>
    </message>
    <message>
        <source>The sum of a sparse and a dense tensor.</source>
        <translation>Die Summe eines dünnbesetzten und eines dichten Tensors.</translation>
    </message>
    <message>
        <source>The dense sum of a sparse tensor over the given axes.</source>
        <translation>Die dichte Summe eines dünnbesetzten Tensors über die gegebenen Achsen.</translation>
    </message>
    <message>
        <source>the row splits must rise from 0 to %1, but are %2</source>
        <translation>die Zeilengrenzen müssen von 0 bis %1 ansteigen, sind aber %2</translation>
    </message>
    <message>
        <source>The logarithm of the magnitude of the gamma function.</source>
        <translation>Der Logarithmus des Betrags der Gammafunktion.</translation>
    </message>
    <message>
        <source>The derivative of the logarithm of the gamma function.</source>
        <translation>Die Ableitung des Logarithmus der Gammafunktion.</translation>
    </message>
    <message>
        <source>The inverse of the standard normal distribution function.</source>
        <translation>Die Inverse der Verteilungsfunktion der Standardnormalverteilung.</translation>
    </message>
    <message>
        <source>The inverse of the error function.</source>
        <translation>Die Inverse der Fehlerfunktion.</translation>
    </message>
    <message>
        <source>The modified Bessel function of order 0, times exp(-|x|).</source>
        <translation>Die modifizierte Bessel-Funktion der Ordnung 0, mal exp(-|x|).</translation>
    </message>
    <message>
        <source>The modified Bessel function of order 1, times exp(-|x|).</source>
        <translation>Die modifizierte Bessel-Funktion der Ordnung 1, mal exp(-|x|).</translation>
    </message>
    <message>
        <source>The lower regularised incomplete gamma function.</source>
        <translation>Die untere regularisierte unvollständige Gammafunktion.</translation>
    </message>
    <message>
        <source>The upper regularised incomplete gamma function.</source>
        <translation>Die obere regularisierte unvollständige Gammafunktion.</translation>
    </message>
    <message>
        <source>The next number of the type after x1, in the direction of x2.</source>
        <translation>Die nächste Zahl des Typs nach x1 in Richtung x2.</translation>
    </message>
    <message>
        <source>position %1 is out of range for a string of length %2</source>
        <translation>Position %1 liegt außerhalb eines Strings der Länge %2</translation>
    </message>
    <message>
        <source>the input “%1” must have rank %2, but is %3</source>
        <translation>die Eingabe „%1“ muss Rang %2 haben, ist aber %3</translation>
    </message>
    <message>
        <source>Turns letters into lower case.</source>
        <translation>Wandelt in Kleinbuchstaben um.</translation>
    </message>
    <message>
        <source>Turns letters into upper case.</source>
        <translation>Wandelt in Großbuchstaben um.</translation>
    </message>
    <message>
        <source>Removes the white space at both ends.</source>
        <translation>Entfernt den Leerraum an beiden Enden.</translation>
    </message>
    <message>
        <source>The number of bytes or characters.</source>
        <translation>Die Zahl der Bytes oder Zeichen.</translation>
    </message>
    <message>
        <source>Replaces the matches of a regular expression.</source>
        <translation>Ersetzt die Treffer eines regulären Ausdrucks.</translation>
    </message>
    <message>
        <source>Whether the whole string matches a regular expression.</source>
        <translation>Ob der ganze String zu einem regulären Ausdruck passt.</translation>
    </message>
    <message>
        <source>The part with a given position and length.</source>
        <translation>Der Teil mit gegebener Position und Länge.</translation>
    </message>
    <message>
        <source>Joins the strings of its inputs, element by element.</source>
        <translation>Verkettet die Strings der Eingaben elementweise.</translation>
    </message>
    <message>
        <source>Joins the strings along the given axes.</source>
        <translation>Verkettet die Strings entlang der gegebenen Achsen.</translation>
    </message>
    <message>
        <source>the key %1 is given two different values</source>
        <translation>der Schlüssel %1 erhält zwei verschiedene Werte</translation>
    </message>
    <message>
        <source>its first input must be a table, but is %1</source>
        <translation>die erste Eingabe muss eine Tabelle sein, ist aber %1</translation>
    </message>
    <message>
        <source>there is no table “%1”</source>
        <translation>es gibt keine Tabelle „%1“</translation>
    </message>
    <message>
        <source>the table “%1” is used before it is initialised</source>
        <translation>die Tabelle „%1“ wird vor ihrer Initialisierung verwendet</translation>
    </message>
    <message>
        <source>tables whose keys are vectors are not supported</source>
        <translation>Tabellen mit Vektoren als Schlüssel werden nicht unterstützt</translation>
    </message>
    <message>
        <source>the default must have the shape %1, but is %2</source>
        <translation>der Standardwert muss die Shape %1 haben, ist aber %2</translation>
    </message>
    <message>
        <source>the table “%1” was already initialised with other entries</source>
        <translation>die Tabelle „%1“ wurde bereits mit anderen Einträgen initialisiert</translation>
    </message>
    <message>
        <source>the table “%1” cannot be changed</source>
        <translation>die Tabelle „%1“ kann nicht geändert werden</translation>
    </message>
    <message>
        <source>A lookup table that is filled once.</source>
        <translation>Eine Lookup-Tabelle, die einmal gefüllt wird.</translation>
    </message>
    <message>
        <source>A lookup table whose entries can be changed.</source>
        <translation>Eine Lookup-Tabelle mit änderbaren Einträgen.</translation>
    </message>
    <message>
        <source>Fills a table with keys and values.</source>
        <translation>Füllt eine Tabelle mit Schlüsseln und Werten.</translation>
    </message>
    <message>
        <source>Fills a table from the lines of a file in the model&apos;s folder.</source>
        <translation>Füllt eine Tabelle aus den Zeilen einer Datei im Ordner des Modells.</translation>
    </message>
    <message>
        <source>Replaces all entries of a table.</source>
        <translation>Ersetzt alle Einträge einer Tabelle.</translation>
    </message>
    <message>
        <source>Adds entries to a table, or replaces them.</source>
        <translation>Fügt einer Tabelle Einträge hinzu oder ersetzt sie.</translation>
    </message>
    <message>
        <source>Removes entries from a table.</source>
        <translation>Entfernt Einträge aus einer Tabelle.</translation>
    </message>
    <message>
        <source>The value of each key in a table, or a default.</source>
        <translation>Der Wert jedes Schlüssels in einer Tabelle, oder ein Standardwert.</translation>
    </message>
    <message>
        <source>The number of entries in a table.</source>
        <translation>Die Zahl der Einträge einer Tabelle.</translation>
    </message>
    <message>
        <source>All keys and values of a table; opscope gives them in the order of the keys.</source>
        <translation>Alle Schlüssel und Werte einer Tabelle; opscope liefert sie nach Schlüsseln geordnet.</translation>
    </message>
    <message>
        <source>expected a vector of integers, but got %1</source>
        <translation>Vektor ganzer Zahlen erwartet, aber %1 erhalten</translation>
    </message>
    <message>
        <source>the paddings must be one pair for each axis, but are %1</source>
        <translation>das Padding muss ein Paar je Achse sein, ist aber %1</translation>
    </message>
    <message>
        <source>the input “%1” must have rank %2 or more, but is %3</source>
        <translation>die Eingabe „%1“ muss mindestens Rang %2 haben, ist aber %3</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 must be equal</source>
        <translation>die Shapes %1 und %2 müssen gleich sein</translation>
    </message>
    <message>
        <source>a string is not valid Unicode</source>
        <translation>ein String ist kein gültiges Unicode</translation>
    </message>
    <message>
        <source>Cuts strings at each of some bytes, into the rows of a sparse matrix.</source>
        <translation>Trennt Strings an jedem der gegebenen Bytes in die Zeilen einer dünnbesetzten Matrix.</translation>
    </message>
    <message>
        <source>Cuts strings at a separator or at white space, into the rows of a sparse matrix.</source>
        <translation>Trennt Strings an einem Trennzeichen oder an Leerraum in die Zeilen einer dünnbesetzten Matrix.</translation>
    </message>
    <message>
        <source>Joins each run of neighbouring tokens in the rows of a ragged tensor.</source>
        <translation>Verkettet jede Folge benachbarter Tokens in den Zeilen eines Ragged-Tensors.</translation>
    </message>
    <message>
        <source>The code points of UTF-8 strings, as a ragged tensor.</source>
        <translation>Die Codepoints von UTF-8-Strings, als Ragged-Tensor.</translation>
    </message>
    <message>
        <source>UTF-8 strings from the code points in the rows of a ragged tensor.</source>
        <translation>UTF-8-Strings aus den Codepoints in den Zeilen eines Ragged-Tensors.</translation>
    </message>
    <message>
        <source>the input “input_sizes” must hold %1 sizes, but holds %2</source>
        <translation>die Eingabe „input_sizes“ muss %1 Größen enthalten, enthält aber %2</translation>
    </message>
    <message>
        <source>a result of size %1 needs an input of size %2, but that is %3</source>
        <translation>ein Ergebnis der Größe %1 braucht eine Eingabe der Größe %2, sie hat aber %3</translation>
    </message>
    <message>
        <source>A transposed convolution: spreads each pixel over a window of a larger image.</source>
        <translation>Eine transponierte Faltung: verteilt jedes Pixel auf ein Fenster eines größeren Bilds.</translation>
    </message>
    <message>
        <source>A transposed convolution: spreads each voxel over a window of a larger volume.</source>
        <translation>Eine transponierte Faltung: verteilt jedes Voxel auf ein Fenster eines größeren Volumens.</translation>
    </message>
    <message>
        <source>A transposed convolution of each channel separately.</source>
        <translation>Eine transponierte Faltung jedes einzelnen Kanals.</translation>
    </message>
    <message>
        <source>ONNX cannot compute Erfc to the precision of float64</source>
        <translation>ONNX kann Erfc nicht mit der Genauigkeit von float64 berechnen</translation>
    </message>
    <message>
        <source>The absolute value.</source>
        <translation>Der Betrag.</translation>
    </message>
    <message>
        <source>The negative.</source>
        <translation>Die Gegenzahl.</translation>
    </message>
    <message>
        <source>-1, 0 or 1, as the number is negative, zero or positive.</source>
        <translation>-1, 0 oder 1, je nachdem, ob die Zahl negativ, null oder positiv ist.</translation>
    </message>
    <message>
        <source>One divided by the number.</source>
        <translation>Der Kehrwert.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>Die Quadratwurzel.</translation>
    </message>
    <message>
        <source>e to the power of the number.</source>
        <translation>e hoch die Zahl.</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>Der natürliche Logarithmus.</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>Rundet ab.</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>Rundet auf.</translation>
    </message>
    <message>
        <source>Rounds to the nearest integer, and halves to the even one.</source>
        <translation>Rundet zur nächsten ganzen Zahl, bei Gleichstand zur geraden.</translation>
    </message>
    <message>
        <source>The sine.</source>
        <translation>Der Sinus.</translation>
    </message>
    <message>
        <source>The cosine.</source>
        <translation>Der Kosinus.</translation>
    </message>
    <message>
        <source>The tangent.</source>
        <translation>Der Tangens.</translation>
    </message>
    <message>
        <source>The inverse of the sine.</source>
        <translation>Der Arkussinus.</translation>
    </message>
    <message>
        <source>The inverse of the cosine.</source>
        <translation>Der Arkuskosinus.</translation>
    </message>
    <message>
        <source>The inverse of the tangent.</source>
        <translation>Der Arkustangens.</translation>
    </message>
    <message>
        <source>The hyperbolic sine.</source>
        <translation>Der Sinus hyperbolicus.</translation>
    </message>
    <message>
        <source>The hyperbolic cosine.</source>
        <translation>Der Kosinus hyperbolicus.</translation>
    </message>
    <message>
        <source>The inverse of the hyperbolic sine.</source>
        <translation>Der Areasinus hyperbolicus.</translation>
    </message>
    <message>
        <source>The inverse of the hyperbolic cosine.</source>
        <translation>Der Areakosinus hyperbolicus.</translation>
    </message>
    <message>
        <source>The inverse of the hyperbolic tangent.</source>
        <translation>Der Areatangens hyperbolicus.</translation>
    </message>
    <message>
        <source>Whether the number is NaN.</source>
        <translation>Ob die Zahl NaN ist.</translation>
    </message>
    <message>
        <source>Whether the number is infinite.</source>
        <translation>Ob die Zahl unendlich ist.</translation>
    </message>
    <message>
        <source>The hyperbolic tangent.</source>
        <translation>Der Tangens hyperbolicus.</translation>
    </message>
    <message>
        <source>1 / (1 + exp(-x)), which lies between 0 and 1.</source>
        <translation>1 / (1 + exp(-x)), liegt zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>Sets negative numbers to zero.</source>
        <translation>Setzt negative Zahlen auf null.</translation>
    </message>
    <message>
        <source>x where it is positive, and exp(x) - 1 elsewhere.</source>
        <translation>x, wo es positiv ist, sonst exp(x) - 1.</translation>
    </message>
    <message>
        <source>An Elu scaled so that it keeps the mean and variance of its input.</source>
        <translation>Ein Elu, so skaliert, dass Mittelwert und Varianz der Eingabe erhalten bleiben.</translation>
    </message>
    <message>
        <source>log(1 + exp(x)), a smooth Relu.</source>
        <translation>log(1 + exp(x)), ein glattes Relu.</translation>
    </message>
    <message>
        <source>x / (1 + |x|), which lies between -1 and 1.</source>
        <translation>x / (1 + |x|), liegt zwischen -1 und 1.</translation>
    </message>
    <message>
        <source>Turns the last axis into probabilities, in proportion to exp(x).</source>
        <translation>Wandelt die letzte Achse in Wahrscheinlichkeiten um, proportional zu exp(x).</translation>
    </message>
    <message>
        <source>The logarithm of the softmax over the last axis.</source>
        <translation>Der Logarithmus des Softmax über die letzte Achse.</translation>
    </message>
    <message>
        <source>log(1 + x), precise for small x too.</source>
        <translation>log(1 + x), auch für kleine x genau.</translation>
    </message>
    <message>
        <source>exp(x) - 1, precise for small x too.</source>
        <translation>exp(x) - 1, auch für kleine x genau.</translation>
    </message>
    <message>
        <source>1 - erf(x), precise for large x too.</source>
        <translation>1 - erf(x), auch für große x genau.</translation>
    </message>
    <message>
        <source>The number times itself.</source>
        <translation>Das Quadrat der Zahl.</translation>
    </message>
    <message>
        <source>One divided by the square root.</source>
        <translation>Der Kehrwert der Quadratwurzel.</translation>
    </message>
    <message>
        <source>The error function.</source>
        <translation>Die Fehlerfunktion.</translation>
    </message>
    <message>
        <source>Whether the number is neither infinite nor NaN.</source>
        <translation>Ob die Zahl weder unendlich noch NaN ist.</translation>
    </message>
    <message>
        <source>Limits numbers to a range.</source>
        <translation>Begrenzt Zahlen auf einen Bereich.</translation>
    </message>
    <message>
        <source>Limits numbers to the range from 0 to 6.</source>
        <translation>Begrenzt Zahlen auf den Bereich von 0 bis 6.</translation>
    </message>
    <message>
        <source>Multiplies negative numbers by alpha.</source>
        <translation>Multipliziert negative Zahlen mit alpha.</translation>
    </message>
    <message>
        <source>Converts the elements to another type.</source>
        <translation>Wandelt die Elemente in einen anderen Typ um.</translation>
    </message>
    <message>
        <source>its first input must be a variable, but is %1</source>
        <translation>die erste Eingabe muss eine Variable sein, ist aber %1</translation>
    </message>
    <message>
        <source>the variable “%1” is %2, but the value is %3</source>
        <translation>die Variable „%1“ ist %2, aber der Wert ist %3</translation>
    </message>
    <message>
        <source>the variable is %1, but the value is %2</source>
        <translation>die Variable ist %1, aber der Wert ist %2</translation>
    </message>
    <message>
        <source>What a variable holds now.</source>
        <translation>Der aktuelle Wert einer Variablen.</translation>
    </message>
    <message>
        <source>Picks slices of a variable by their indices.</source>
        <translation>Wählt Slices einer Variablen nach ihren Indizes.</translation>
    </message>
    <message>
        <source>Picks slices of a variable by indices along several axes.</source>
        <translation>Wählt Slices einer Variablen nach Indizes entlang mehrerer Achsen.</translation>
    </message>
    <message>
        <source>The shape of a variable.</source>
        <translation>Die Shape einer Variablen.</translation>
    </message>
    <message>
        <source>Gives a variable a new value.</source>
        <translation>Gibt einer Variablen einen neuen Wert.</translation>
    </message>
    <message>
        <source>Adds a value to a variable.</source>
        <translation>Addiert einen Wert zu einer Variablen.</translation>
    </message>
    <message>
        <source>Subtracts a value from a variable.</source>
        <translation>Subtrahiert einen Wert von einer Variablen.</translation>
    </message>
    <message>
        <source>Replaces a slice of a variable.</source>
        <translation>Ersetzt einen Slice einer Variablen.</translation>
    </message>
    <message>
        <source>Changes the rows of a variable that the indices name.</source>
        <translation>Ändert die Zeilen einer Variablen, die die Indizes angeben.</translation>
    </message>
    <message>
        <source>Changes the slices of a variable that indices along several axes name.</source>
        <translation>Ändert die Slices einer Variablen, die Indizes entlang mehrerer Achsen angeben.</translation>
    </message>
    <message>
        <source>A variable, which keeps what was last assigned to it.</source>
        <translation>Eine Variable, die den zuletzt zugewiesenen Wert behält.</translation>
    </message>
    <message>
        <source>A handle through which other ops read and write a variable.</source>
        <translation>Ein Handle, über das andere Ops eine Variable lesen und schreiben.</translation>
    </message>
    <message>
        <source>Whether a variable has been given a value.</source>
        <translation>Ob eine Variable einen Wert erhalten hat.</translation>
    </message>
    <message>
        <source>Takes away the value of a variable or table.</source>
        <translation>Löscht den Wert einer Variablen oder Tabelle.</translation>
    </message>
    <message>
        <source>the vocabulary “%1” is not in the model&apos;s folder</source>
        <translation>das Vokabular „%1“ liegt nicht im Ordner des Modells</translation>
    </message>
    <message>
        <source>the vocabulary “%1” cannot be read</source>
        <translation>das Vokabular „%1“ kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>line %1 of “%2” is empty</source>
        <translation>Zeile %1 von „%2“ ist leer</translation>
    </message>
    <message>
        <source>“%1” should have %2 lines, but has %3</source>
        <translation>„%1“ sollte %2 Zeilen haben, hat aber %3</translation>
    </message>
    <message>
        <source>line %1 of the vocabulary has no column %2</source>
        <translation>Zeile %1 des Vokabulars hat keine Spalte %2</translation>
    </message>
    <message>
        <source>the filter must have rank 4 or 5, but is %1</source>
        <translation>der Filter muss Rang 4 oder 5 haben, ist aber %1</translation>
    </message>
    <message>
        <source>a window over the channels must equal its stride and span no other axis</source>
        <translation>ein Fenster über die Kanäle muss seinem Stride gleichen und darf keine andere Achse umfassen</translation>
    </message>
    <message>
        <source>a window of %1 does not divide %2 channels</source>
        <translation>ein Fenster der Größe %1 geht in %2 Kanälen nicht auf</translation>
    </message>
    <message>
        <source>with a stride longer than the window, the input&apos;s size must be known</source>
        <translation>ist der Stride länger als das Fenster, muss die Größe der Eingabe bekannt sein</translation>
    </message>
    <message>
        <source>Slides filters over a batch of images.</source>
        <translation>Schiebt Filter über einen Batch von Bildern.</translation>
    </message>
    <message>
        <source>Slides filters over a batch of volumes.</source>
        <translation>Schiebt Filter über einen Batch von Volumen.</translation>
    </message>
    <message>
        <source>Slides filters over images or volumes with any number of batch axes.</source>
        <translation>Schiebt Filter über Bilder oder Volumen mit beliebig vielen Batch-Achsen.</translation>
    </message>
    <message>
        <source>Slides filters over each channel of a batch of images separately.</source>
        <translation>Schiebt Filter einzeln über jeden Kanal eines Batches von Bildern.</translation>
    </message>
    <message>
        <source>The largest element in each window of an image.</source>
        <translation>Das größte Element in jedem Fenster eines Bilds.</translation>
    </message>
    <message>
        <source>The largest element in each window of an image, and its offset.</source>
        <translation>Das größte Element in jedem Fenster eines Bilds und sein Offset.</translation>
    </message>
    <message>
        <source>The largest element in each window of a volume.</source>
        <translation>Das größte Element in jedem Fenster eines Volumens.</translation>
    </message>
    <message>
        <source>The mean of each window of an image, not counting the padding.</source>
        <translation>Der Mittelwert jedes Fensters eines Bilds, ohne das Padding.</translation>
    </message>
    <message>
        <source>The mean of each window of a volume, not counting the padding.</source>
        <translation>Der Mittelwert jedes Fensters eines Volumens, ohne das Padding.</translation>
    </message>
    <message>
        <source>%1 becomes the body of its mapping</source>
        <translation>%1 wird zum Rumpf seiner Zuordnung</translation>
    </message>
    <message>
        <source>the input “%1” is %2, and cannot be %3</source>
        <translation>die Eingabe „%1“ ist %2 und kann nicht %3 sein</translation>
    </message>
    <message>
        <source>Your own changes to the model.</source>
        <translation>Ihre eigenen Änderungen am Modell.</translation>
    </message>
    <message>
        <source>the edit of “%1” cannot be made: %2</source>
        <translation>die Bearbeitung von „%1“ ist nicht möglich: %2</translation>
    </message>
    <message>
        <source>there is no pass “%1”; the passes are %2</source>
        <translation>es gibt keinen Pass „%1“; die Passes sind %2</translation>
    </message>
    <message>
        <source>Sets the outputs and input shapes that were asked for.</source>
        <translation>Setzt die verlangten Ausgaben und Eingabe-Shapes.</translation>
    </message>
    <message>
        <source>an edit follows a pass that does not run</source>
        <translation>eine Bearbeitung folgt auf einen Pass, der nicht läuft</translation>
    </message>
    <message>
        <source>edits are made between passes, and this exists only in the middle of one</source>
        <translation>Bearbeitungen erfolgen zwischen Passes, und dies existiert nur mitten in einem</translation>
    </message>
    <message>
        <source>it is in training mode</source>
        <translation>ist im Trainingsmodus</translation>
    </message>
    <message>
        <source>its alpha and beta are not of the type of its integer inputs</source>
        <translation>alpha und beta haben nicht den Typ der ganzzahligen Eingaben</translation>
    </message>
    <message>
        <source>Writes composite ops as two-input elementwise ones.</source>
        <translation>Schreibt zusammengesetzte Ops als elementweise Ops mit zwei Eingaben.</translation>
    </message>
    <message>
        <source>the pass %1 makes more than %2 nodes</source>
        <translation>der Pass %1 erzeugt mehr als %2 Knoten</translation>
    </message>
    <message>
        <source>you skip this rewrite: %1</source>
        <translation>Sie überspringen diese Umformung: %1</translation>
    </message>
    <message>
        <source>the rule %1 would turn %2 into %3</source>
        <translation>die Regel %1 würde aus %2 %3 machen</translation>
    </message>
    <message>
        <source>the rewrite would remove something that is still used</source>
        <translation>die Umformung würde etwas entfernen, das noch verwendet wird</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>The array and its %1 ops become a list</source>
        <translation>Das Array und seine %1 Ops werden zu einer Liste</translation>
    </message>
    <message>
        <source>its flow also serves another array, at “%1”</source>
        <translation>der Flow dient auch einem anderen Array, bei „%1“</translation>
    </message>
    <message>
        <source>its handle leaves its graph</source>
        <translation>das Handle verlässt seinen Graphen</translation>
    </message>
    <message>
        <source>“%1” uses its handle without its flow</source>
        <translation>„%1“ verwendet das Handle ohne den Flow</translation>
    </message>
    <message>
        <source>“%1” writes to it in a loop that does not carry its flow</source>
        <translation>„%1“ schreibt in einer Schleife hinein, die den Flow nicht mitführt</translation>
    </message>
    <message>
        <source>“%1” does not take its flow from “%2”, which writes to it</source>
        <translation>„%1“ bezieht den Flow nicht von „%2“, das hineinschreibt</translation>
    </message>
    <message>
        <source>Turns TensorFlow 1&apos;s arrays into lists, which are plain values.</source>
        <translation>Macht aus den Arrays von TensorFlow 1 Listen, die einfache Werte sind.</translation>
    </message>
    <message>
        <source>branches and loops would nest more than %1 deep</source>
        <translation>Zweige und Schleifen wären tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>its body returns an input that is left out</source>
        <translation>der Rumpf gibt eine ausgelassene Eingabe zurück</translation>
    </message>
    <message>
        <source>The list that “%1” fills becomes a scan output</source>
        <translation>Die Liste, die „%1“ füllt, wird zu einer Scan-Ausgabe</translation>
    </message>
    <message>
        <source>the output “%1” is on the branch that is never taken</source>
        <translation>die Ausgabe „%1“ liegt auf dem Zweig, der nie genommen wird</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>“%1” is always %2, so that %3 nodes never run</source>
        <translation>„%1“ ist immer %2, sodass %3 Knoten nie laufen</translation>
    </message>
    <message>
        <source>“%1” tells which of several inputs it takes</source>
        <translation>„%1“ meldet, welche von mehreren Eingaben es nimmt</translation>
    </message>
    <message>
        <source>the function that it calls is not in the model</source>
        <translation>die aufgerufene Funktion ist nicht im Modell</translation>
    </message>
    <message>
        <source>%1 always calls “%2”</source>
        <translation>%1 ruft immer „%2“ auf</translation>
    </message>
    <message>
        <source>If always takes its %1</source>
        <translation>If nimmt immer seinen %1</translation>
    </message>
    <message>
        <source>The loop “%1” becomes Loop, with %2 nodes in its body</source>
        <translation>Die Schleife „%1“ wird zu Loop, mit %2 Knoten im Rumpf</translation>
    </message>
    <message>
        <source>“%1” (%2) is not where a while loop has it</source>
        <translation>„%1“ (%2) steht nicht dort, wo es in einer While-Schleife hingehört</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>“%1” is inside the loop, and an output too</source>
        <translation>„%1“ liegt in der Schleife und ist zugleich eine Ausgabe</translation>
    </message>
    <message>
        <source>“%1” has an effect, and both the condition and the body read it</source>
        <translation>„%1“ hat einen Seiteneffekt und wird von Bedingung und Rumpf gelesen</translation>
    </message>
    <message>
        <source>%1 becomes If, with its functions as branches</source>
        <translation>%1 wird zu If, mit seinen Funktionen als Zweigen</translation>
    </message>
    <message>
        <source>%1 becomes If nodes that halve its %2 branches</source>
        <translation>%1 wird zu If-Knoten, die seine %2 Zweige halbieren</translation>
    </message>
    <message>
        <source>it has %1 inputs, but %2 outputs</source>
        <translation>hat %1 Eingaben, aber %2 Ausgaben</translation>
    </message>
    <message>
        <source>%1 becomes Loop, with its functions as the body</source>
        <translation>%1 wird zu Loop, mit seinen Funktionen als Rumpf</translation>
    </message>
    <message>
        <source>Switch and Merge become If, with %1 and %2 nodes in its branches</source>
        <translation>Switch und Merge werden zu If, mit %1 und %2 Knoten in den Zweigen</translation>
    </message>
    <message>
        <source>no Switch begins its branches</source>
        <translation>die Zweige beginnen mit keinem Switch</translation>
    </message>
    <message>
        <source>“%1” has an effect, and is not on this branch alone</source>
        <translation>„%1“ hat einen Seiteneffekt und liegt nicht nur auf diesem Zweig</translation>
    </message>
    <message>
        <source>it chooses the variable that “%1” writes</source>
        <translation>wählt die Variable, die „%1“ schreibt</translation>
    </message>
    <message>
        <source>its inputs are not the two sides of one condition</source>
        <translation>die Eingaben sind nicht die beiden Seiten einer Bedingung</translation>
    </message>
    <message>
        <source>%1 is not converted for a list that becomes one tensor</source>
        <translation>%1 wird für eine Liste, die zu einem Tensor wird, nicht konvertiert</translation>
    </message>
    <message>
        <source>%1 is not converted like this for a list whose items may differ in shape</source>
        <translation>%1 wird für eine Liste, deren Einträge verschiedene Shapes haben können, nicht so konvertiert</translation>
    </message>
    <message>
        <source>the lengths of items that differ in shape are not converted</source>
        <translation>die Längen von Einträgen verschiedener Shape werden nicht konvertiert</translation>
    </message>
    <message>
        <source>its list passes through “%1” (%2)</source>
        <translation>die Liste läuft durch „%1“ (%2)</translation>
    </message>
    <message>
        <source>its list enters or leaves the graph as “%1”</source>
        <translation>die Liste betritt oder verlässt den Graphen als „%1“</translation>
    </message>
    <message>
        <source>at “%1”, %2</source>
        <translation>bei „%1“: %2</translation>
    </message>
    <message>
        <source>The list becomes one tensor, in %1 ops</source>
        <translation>Die Liste wird zu einem Tensor, in %1 Ops</translation>
    </message>
    <message>
        <source>The list becomes a sequence, in %1 ops</source>
        <translation>Die Liste wird zu einer Sequenz, in %1 Ops</translation>
    </message>
    <message>
        <source>its items are not known to be tensors of one type</source>
        <translation>es ist nicht bekannt, ob die Einträge Tensoren desselben Typs sind</translation>
    </message>
    <message>
        <source>Branches and loops lose %1 results that nothing needs, and %2 unused nodes go</source>
        <translation>Zweige und Schleifen verlieren %1 unnötige Ergebnisse, und %2 ungenutzte Knoten entfallen</translation>
    </message>
    <message>
        <source>The loop&apos;s counter and limit become its trip count</source>
        <translation>Zähler und Grenze der Schleife werden zu ihrer Durchlaufzahl</translation>
    </message>
    <message>
        <source>The loop&apos;s counter becomes its iteration number</source>
        <translation>Der Zähler der Schleife wird zu ihrer Iterationsnummer</translation>
    </message>
    <message>
        <source>The loop stops carrying values that never change: %1</source>
        <translation>Die Schleife führt unveränderliche Werte nicht mehr mit: %1</translation>
    </message>
    <message>
        <source>“%1” would have to be copied with its subgraphs</source>
        <translation>„%1“ müsste samt seinen Teilgraphen kopiert werden</translation>
    </message>
    <message>
        <source>its result is much larger than its inputs</source>
        <translation>das Ergebnis ist viel größer als die Eingaben</translation>
    </message>
    <message>
        <source>%1 becomes a weight</source>
        <translation>%1 wird zu einem Gewicht</translation>
    </message>
    <message>
        <source>the initialisers that use it cannot be run: %1</source>
        <translation>die Initialisierer, die darauf zugreifen, lassen sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>The call of “%1” becomes its body</source>
        <translation>Der Aufruf von „%1“ wird zu deren Rumpf</translation>
    </message>
    <message>
        <source>the subgraphs in the attribute “%1” cannot be copied</source>
        <translation>die Teilgraphen im Attribut „%1“ lassen sich nicht kopieren</translation>
    </message>
    <message>
        <source>the function “%1” calls itself</source>
        <translation>die Funktion „%1“ ruft sich selbst auf</translation>
    </message>
    <message>
        <source>it has more outputs than its body gives</source>
        <translation>hat mehr Ausgaben, als der Rumpf liefert</translation>
    </message>
    <message>
        <source>before opset 22, ONNX disagrees with itself on the last window of this pool</source>
        <translation>vor Opset 22 widerspricht sich ONNX beim letzten Fenster dieses Poolings</translation>
    </message>
    <message>
        <source>Makes the graph valid ONNX that ONNX Runtime can run, or says what stands in the way.</source>
        <translation>Macht den Graphen zu gültigem ONNX, das ONNX Runtime ausführen kann, oder nennt die Hindernisse.</translation>
    </message>
    <message>
        <source>its condition is never true</source>
        <translation>die Bedingung ist nie wahr</translation>
    </message>
    <message>
        <source>the control flow around it is not converted</source>
        <translation>der umgebende Kontrollfluss ist nicht konvertiert</translation>
    </message>
    <message>
        <source>“%1” becomes a Gather whose index is out of range if it fails</source>
        <translation>„%1“ wird zu einem Gather, dessen Index im Fehlerfall ungültig ist</translation>
    </message>
    <message>
        <source>What waited for an assert now reads from it</source>
        <translation>Was auf ein Assert wartete, liest nun daraus</translation>
    </message>
    <message>
        <source>Turns the asserts that are kept into nodes that fail in any runtime.</source>
        <translation>Macht aus den beibehaltenen Asserts Knoten, die in jeder Runtime fehlschlagen.</translation>
    </message>
    <message>
        <source>%1 becomes an input of the graph</source>
        <translation>%1 wird zu einer Eingabe des Graphen</translation>
    </message>
    <message>
        <source>%1 becomes an input with a default</source>
        <translation>%1 wird zu einer Eingabe mit Standardwert</translation>
    </message>
    <message>
        <source>Bitcast undoes the one before it</source>
        <translation>Bitcast hebt das vorige auf</translation>
    </message>
    <message>
        <source>%1 has no counterpart in ONNX</source>
        <translation>%1 hat in ONNX keine Entsprechung</translation>
    </message>
    <message>
        <source>%1 becomes a random op of ONNX, which draws other numbers</source>
        <translation>%1 wird zu einer Zufalls-Op von ONNX, die andere Zahlen zieht</translation>
    </message>
    <message>
        <source>it has control inputs, which ONNX does not have</source>
        <translation>hat Kontrolleingaben, die ONNX nicht kennt</translation>
    </message>
    <message>
        <source>its mapping has not been applied</source>
        <translation>die Zuordnung wurde nicht angewendet</translation>
    </message>
    <message>
        <source>opset %1 does not have this form of the op</source>
        <translation>Opset %1 hat diese Form der Op nicht</translation>
    </message>
    <message>
        <source>%1 cannot be taken from opset %2 to %3</source>
        <translation>%1 lässt sich nicht von Opset %2 nach %3 übertragen</translation>
    </message>
    <message>
        <source>No output needs “%1”</source>
        <translation>Keine Ausgabe braucht „%1“</translation>
    </message>
    <message>
        <source>No output needs “%1” and the nodes around it, %2 in all</source>
        <translation>Keine Ausgabe braucht „%1“ und die Knoten ringsum, insgesamt %2</translation>
    </message>
    <message>
        <source>Values and functions that nothing uses are removed</source>
        <translation>Ungenutzte Werte und Funktionen werden entfernt</translation>
    </message>
    <message>
        <source>%1 only passes its input on</source>
        <translation>%1 reicht nur seine Eingabe weiter</translation>
    </message>
    <message>
        <source>%1 becomes %2 and %3 more</source>
        <translation>%1 wird zu %2 und %3 weiteren</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird zu %2</translation>
    </message>
    <message>
        <source>it is inside Switch and Merge control flow that was not lifted</source>
        <translation>liegt in einem Switch-Merge-Kontrollfluss, der nicht umgewandelt wurde</translation>
    </message>
    <message>
        <source>it has no outputs, and ONNX has no such ops</source>
        <translation>hat keine Ausgaben, und ONNX kennt keine solchen Ops</translation>
    </message>
    <message>
        <source>Functions that nothing calls any more are removed: %1</source>
        <translation>Nicht mehr aufgerufene Funktionen werden entfernt: %1</translation>
    </message>
    <message>
        <source>Transpose undoes the one before it</source>
        <translation>Transpose hebt das vorige auf</translation>
    </message>
    <message>
        <source>Two transposes become one</source>
        <translation>Zwei Transpositionen werden zu einer</translation>
    </message>
    <message>
        <source>Transpose becomes the attribute %1 of Gemm</source>
        <translation>Transpose wird zum Attribut %1 von Gemm</translation>
    </message>
    <message>
        <source>Transpose moves into the weights of %1</source>
        <translation>Transpose wandert in die Gewichte von %1</translation>
    </message>
    <message>
        <source>Transpose moves no axis</source>
        <translation>Transpose bewegt keine Achse</translation>
    </message>
    <message>
        <source>too many layouts have been tried</source>
        <translation>zu viele Layouts wurden ausprobiert</translation>
    </message>
    <message>
        <source>Changes the layout between transposes, so that they cancel.</source>
        <translation>Ändert das Layout zwischen Transpositionen, sodass sie sich aufheben.</translation>
    </message>
    <message>
        <source>how much its crops leave of the paddings is not known before a run</source>
        <translation>wie viel der Beschnitt vom Padding übrig lässt, ist vor einem Lauf nicht bekannt</translation>
    </message>
    <message>
        <source>it crops more than was padded</source>
        <translation>schneidet mehr ab, als aufgefüllt wurde</translation>
    </message>
    <message>
        <source>the convolution has strides, dilations or padding of its own</source>
        <translation>die Faltung hat eigene Strides, Dilatationen oder eigenes Padding</translation>
    </message>
    <message>
        <source>it has more blocks than its input has axes</source>
        <translation>hat mehr Blöcke, als die Eingabe Achsen hat</translation>
    </message>
    <message>
        <source>its blocks span the channels</source>
        <translation>die Blöcke umfassen die Kanäle</translation>
    </message>
    <message>
        <source>its blocks are not known to be those of “%1”</source>
        <translation>es ist nicht bekannt, ob die Blöcke die von „%1“ sind</translation>
    </message>
    <message>
        <source>SpaceToBatchND and BatchToSpaceND become the dilations %1 of %2</source>
        <translation>SpaceToBatchND und BatchToSpaceND werden zu den Dilatationen %1 von %2</translation>
    </message>
    <message>
        <source>its weights hold infinity or NaN</source>
        <translation>die Gewichte enthalten Inf oder NaN</translation>
    </message>
    <message>
        <source>Pad “%1” moves into the pads of Conv</source>
        <translation>Pad „%1“ wandert in die pads von Conv</translation>
    </message>
    <message>
        <source>a folded weight would be infinite or NaN</source>
        <translation>ein gefaltetes Gewicht wäre unendlich oder NaN</translation>
    </message>
    <message>
        <source>“%1” is computed or can be fed, and so cannot take it in</source>
        <translation>„%1“ wird berechnet oder kann vorgegeben werden und kann daher nichts aufnehmen</translation>
    </message>
    <message>
        <source>“%1” is shared, and too large to copy</source>
        <translation>„%1“ wird gemeinsam genutzt und ist zu groß zum Kopieren</translation>
    </message>
    <message>
        <source>the number of groups must be positive</source>
        <translation>die Zahl der Gruppen muss positiv sein</translation>
    </message>
    <message>
        <source>the result of “%1” is used elsewhere too</source>
        <translation>das Ergebnis von „%1“ wird auch anderswo verwendet</translation>
    </message>
    <message>
        <source>weights of type %1 would lose precision</source>
        <translation>Gewichte vom Typ %1 verlören an Genauigkeit</translation>
    </message>
    <message>
        <source>%1 moves into the weights of %2 “%3”</source>
        <translation>%1 wandert in die Gewichte von %2 „%3“</translation>
    </message>
    <message>
        <source>%1 moves into the bias of %2 “%3”</source>
        <translation>%1 wandert in den Bias von %2 „%3“</translation>
    </message>
    <message>
        <source>The target of %1 becomes the constant %2</source>
        <translation>Das Ziel von %1 wird zur Konstanten %2</translation>
    </message>
    <message>
        <source>%1 gives the same whatever the open sizes are</source>
        <translation>%1 ergibt unabhängig von den offenen Größen dasselbe</translation>
    </message>
    <message>
        <source>%1 gives the same sizes as “%2”</source>
        <translation>%1 ergibt dieselben Größen wie „%2“</translation>
    </message>
    <message>
        <source>%1 takes its sizes straight from Shape</source>
        <translation>%1 bezieht seine Größen direkt von Shape</translation>
    </message>
    <message>
        <source>%1 undoes the %2 before it</source>
        <translation>%1 hebt das %2 davor auf</translation>
    </message>
    <message>
        <source>%1 and %2 become one %3</source>
        <translation>%1 und %2 werden zu einem %3</translation>
    </message>
    <message>
        <source>Transpose moves only axes of size 1, and becomes Reshape</source>
        <translation>Transpose bewegt nur Achsen der Größe 1 und wird zu Reshape</translation>
    </message>
    <message>
        <source>%1 computes the same as “%2”</source>
        <translation>%1 berechnet dasselbe wie „%2“</translation>
    </message>
    <message>
        <source>Computes once what the graph computes twice.</source>
        <translation>Berechnet nur einmal, was der Graph zweimal berechnet.</translation>
    </message>
    <message>
        <source>the inputs of “%1” differ in rank</source>
        <translation>die Eingaben von „%1“ haben verschiedenen Rang</translation>
    </message>
    <message>
        <source>Nodes that now compute in the axis order %1: %2; transposes saved: %3</source>
        <translation>Knoten, die nun in der Achsenfolge %1 rechnen: %2; eingesparte Transpositionen: %3</translation>
    </message>
    <message>
        <source>%1 changes nothing here</source>
        <translation>%1 ändert hier nichts</translation>
    </message>
    <message>
        <source>“%1” does not fit its function “%2”</source>
        <translation>„%1“ passt nicht zu seiner Funktion „%2“</translation>
    </message>
    <message>
        <source>it cannot be told apart from “%1”</source>
        <translation>lässt sich nicht von „%1“ unterscheiden</translation>
    </message>
    <message>
        <source>its handle is an output, and ONNX has no handles</source>
        <translation>das Handle ist eine Ausgabe, und ONNX kennt keine Handles</translation>
    </message>
    <message>
        <source>it depends on “%1”, which may differ from run to run</source>
        <translation>hängt von „%1“ ab, was sich von Lauf zu Lauf ändern kann</translation>
    </message>
    <message>
        <source>“%1” is inside a function</source>
        <translation>„%1“ liegt in einer Funktion</translation>
    </message>
    <message>
        <source>The initialisers are run, and what they put in variables and tables becomes weights</source>
        <translation>Die Initialisierer werden ausgeführt, und was sie in Variablen und Tabellen ablegen, wird zu Gewichten</translation>
    </message>
    <message>
        <source>what “%1” fills it with is not constant</source>
        <translation>womit „%1“ sie füllt, ist nicht konstant</translation>
    </message>
    <message>
        <source>“%1” has a default for each key, and only one for all is converted</source>
        <translation>„%1“ hat je Schlüssel einen Standardwert, und nur ein gemeinsamer wird konvertiert</translation>
    </message>
    <message>
        <source>“%1” uses it as %2 does, which cannot be frozen</source>
        <translation>„%1“ greift als %2 darauf zu, was sich nicht einfrieren lässt</translation>
    </message>
    <message>
        <source>only a table that is filled once, and shares no function with another, is converted</source>
        <translation>nur eine Tabelle, die einmal gefüllt wird und keine Funktion mit einer anderen teilt, wird konvertiert</translation>
    </message>
    <message>
        <source>it may be read before “%1” fills it</source>
        <translation>wird womöglich gelesen, bevor „%1“ sie füllt</translation>
    </message>
    <message>
        <source>its keys are %1 and its values %2, which is not converted</source>
        <translation>die Schlüssel sind %1 und die Werte %2, was nicht konvertiert wird</translation>
    </message>
    <message>
        <source>The table “%1” becomes constants: %2 keys and their values</source>
        <translation>Die Tabelle „%1“ wird zu Konstanten: %2 Schlüssel und ihre Werte</translation>
    </message>
    <message>
        <source>The variable “%1” becomes a weight</source>
        <translation>Die Variable „%1“ wird zu einem Gewicht</translation>
    </message>
    <message>
        <source>The variable “%1” and %2 more that share its functions become weights</source>
        <translation>Die Variable „%1“ und %2 weitere mit denselben Funktionen werden zu Gewichten</translation>
    </message>
    <message>
        <source>Each write to “%1” becomes a value that later nodes read; nothing is kept between runs</source>
        <translation>Jeder Schreibzugriff auf „%1“ wird zu einem Wert, den spätere Knoten lesen; zwischen Läufen bleibt nichts erhalten</translation>
    </message>
    <message>
        <source>“%1” uses it, and is invalid: %2</source>
        <translation>„%1“ verwendet sie und ist ungültig: %2</translation>
    </message>
    <message>
        <source>“%1” asks inside Switch and Merge control flow whether it is set</source>
        <translation>„%1“ fragt in einem Switch-Merge-Kontrollfluss, ob sie gesetzt ist</translation>
    </message>
    <message>
        <source>“%1” has no stored value</source>
        <translation>„%1“ hat keinen gespeicherten Wert</translation>
    </message>
    <message>
        <source>“%1” writes through a handle that may be one of several variables</source>
        <translation>„%1“ schreibt über ein Handle, das für eine von mehreren Variablen stehen kann</translation>
    </message>
    <message>
        <source>“%1” writes to it, and it is used inside Switch and Merge control flow</source>
        <translation>„%1“ schreibt hinein, und sie wird in einem Switch-Merge-Kontrollfluss verwendet</translation>
    </message>
    <message>
        <source>“%1” writes to it, and it is made inside a function</source>
        <translation>„%1“ schreibt hinein, und sie wird in einer Funktion erzeugt</translation>
    </message>
    <message>
        <source>it is an output, but never gets a value</source>
        <translation>ist eine Ausgabe, erhält aber nie einen Wert</translation>
    </message>
    <message>
        <source>“%1” reads it before it has a value</source>
        <translation>„%1“ liest sie, bevor sie einen Wert hat</translation>
    </message>
    <message>
        <source>nothing says whether “%1” or “%2” uses it first</source>
        <translation>nichts legt fest, ob „%1“ oder „%2“ sie zuerst verwendet</translation>
    </message>
    <message>
        <source>“%1” writes to it inside Switch and Merge control flow</source>
        <translation>„%1“ schreibt in einem Switch-Merge-Kontrollfluss hinein</translation>
    </message>
    <message>
        <source>it is written, and “%1” takes it more than once</source>
        <translation>sie wird geschrieben, und „%1“ nimmt sie mehrfach entgegen</translation>
    </message>
    <message>
        <source>the condition of “%1” writes to it</source>
        <translation>die Bedingung von „%1“ schreibt hinein</translation>
    </message>
    <message>
        <source>“%1” will run whatever becomes of the nodes that wait for it</source>
        <translation>„%1“ läuft, was auch aus den darauf wartenden Knoten wird</translation>
    </message>
    <message>
        <source>its guard also decides whether “%1” runs</source>
        <translation>seine Bedingung entscheidet auch, ob „%1“ läuft</translation>
    </message>
    <message>
        <source>it puts “%1” on a branch</source>
        <translation>legt „%1“ auf einen Zweig</translation>
    </message>
    <message>
        <source>a write to a variable, or the choice of a branch, depends on it</source>
        <translation>ein Schreibzugriff auf eine Variable oder die Wahl eines Zweigs hängt davon ab</translation>
    </message>
    <message>
        <source>“%1” is removed</source>
        <translation>„%1“ wird entfernt</translation>
    </message>
    <message>
        <source>“%1” is removed with its subgraph of %2 nodes</source>
        <translation>„%1“ wird samt seinem Teilgraphen aus %2 Knoten entfernt</translation>
    </message>
    <message>
        <source>“%1” stops waiting for nodes that have no effect</source>
        <translation>„%1“ wartet nicht mehr auf Knoten ohne Seiteneffekt</translation>
    </message>
    <message>
        <source>Nodes that mean the same in opset %1 move there: %2</source>
        <translation>Knoten, die in Opset %1 dasselbe bedeuten, wechseln dorthin: %2</translation>
    </message>
    <message>
        <source>The Scan of a batch becomes a Scan of each item, inside one over the batch</source>
        <translation>Der Scan eines Batches wird zu einem Scan je Eintrag, innerhalb eines Scans über den Batch</translation>
    </message>
    <message>
        <source>there is no “%1” at that point of the conversion</source>
        <translation>an dieser Stelle der Konvertierung gibt es kein „%1“</translation>
    </message>
    <message>
        <source>“%1” is no node</source>
        <translation>„%1“ ist kein Knoten</translation>
    </message>
    <message>
        <source>“%1” has no result</source>
        <translation>„%1“ hat kein Ergebnis</translation>
    </message>
    <message>
        <source>%1 of “%2” is set to %3</source>
        <translation>%1 von „%2“ wird auf %3 gesetzt</translation>
    </message>
    <message>
        <source>%1 of “%2” is removed</source>
        <translation>%1 von „%2“ wird entfernt</translation>
    </message>
    <message>
        <source>“%1” is set to %2</source>
        <translation>„%1“ wird auf %2 gesetzt</translation>
    </message>
    <message>
        <source>“%1” is neither a constant nor an input</source>
        <translation>„%1“ ist weder eine Konstante noch eine Eingabe</translation>
    </message>
    <message>
        <source>the input “%1” is bound to %2</source>
        <translation>die Eingabe „%1“ wird an %2 gebunden</translation>
    </message>
    <message>
        <source>“%1” is not a tensor that the model takes, so its shape cannot be set</source>
        <translation>„%1“ ist kein Eingabetensor des Modells, daher lässt sich die Shape nicht setzen</translation>
    </message>
    <message>
        <source>the default of the input “%1” is %2</source>
        <translation>der Standardwert der Eingabe „%1“ ist %2</translation>
    </message>
    <message>
        <source>the input “%1” gets the shape %2</source>
        <translation>die Eingabe „%1“ erhält die Shape %2</translation>
    </message>
    <message>
        <source>the model already has an input or output named “%1”</source>
        <translation>das Modell hat bereits eine Ein- oder Ausgabe namens „%1“</translation>
    </message>
    <message>
        <source>“%1” is renamed “%2”</source>
        <translation>„%1“ wird in „%2“ umbenannt</translation>
    </message>
    <message>
        <source>“%1” has no input to pass on</source>
        <translation>„%1“ hat keine Eingabe zum Weiterreichen</translation>
    </message>
    <message>
        <source>more than the first result of “%1” is used</source>
        <translation>von „%1“ wird mehr als das erste Ergebnis verwendet</translation>
    </message>
    <message>
        <source>“%1” is bypassed: its readers get “%2”</source>
        <translation>„%1“ wird überbrückt: Seine Leser erhalten „%2“</translation>
    </message>
    <message>
        <source>“%1” is inside a body, and only values of the main graph can be outputs</source>
        <translation>„%1“ liegt in einem Rumpf, und nur Werte des Hauptgraphen können Ausgaben sein</translation>
    </message>
    <message>
        <source>“%1” is an output already</source>
        <translation>„%1“ ist bereits eine Ausgabe</translation>
    </message>
    <message>
        <source>“%1” becomes an output</source>
        <translation>„%1“ wird zu einer Ausgabe</translation>
    </message>
    <message>
        <source>“%1” is no output</source>
        <translation>„%1“ ist keine Ausgabe</translation>
    </message>
    <message>
        <source>“%1” is the only output; mark another one first</source>
        <translation>„%1“ ist die einzige Ausgabe; markieren Sie zuerst eine andere</translation>
    </message>
    <message>
        <source>“%1” is no longer an output</source>
        <translation>„%1“ ist keine Ausgabe mehr</translation>
    </message>
    <message>
        <source>the model magnifies the rounding of more than %1 steps, and the rest were not looked at</source>
        <translation>das Modell verstärkt die Rundung von mehr als %1 Schritten, und die übrigen wurden nicht untersucht</translation>
    </message>
    <message>
        <source>“%1” changes: %2</source>
        <translation>„%1“ ändert sich: %2</translation>
    </message>
    <message>
        <source>step %1 rewrites a random op, which then draws other numbers</source>
        <translation>Schritt %1 formt eine Zufalls-Op um, die dann andere Zahlen zieht</translation>
    </message>
    <message>
        <source>step %1 only rounds differently, and later nodes magnify that</source>
        <translation>Schritt %1 rundet nur anders, und spätere Knoten verstärken das</translation>
    </message>
    <message>
        <source>the model no longer runs: %1</source>
        <translation>das Modell läuft nicht mehr: %1</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>by definition</source>
        <translation>per Definition</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>a zip archive, as PyTorch and numpy write</source>
        <translation>ein ZIP-Archiv, wie PyTorch und numpy es schreiben</translation>
    </message>
    <message>
        <source>a model in ONNX Runtime&apos;s own format</source>
        <translation>ein Modell im eigenen Format von ONNX Runtime</translation>
    </message>
    <message>
        <source>a GGUF file</source>
        <translation>eine GGUF-Datei</translation>
    </message>
    <message>
        <source>a numpy array</source>
        <translation>ein numpy-Array</translation>
    </message>
    <message>
        <source>a safetensors file, which holds weights but no graph</source>
        <translation>eine safetensors-Datei, die Gewichte, aber keinen Graphen enthält</translation>
    </message>
    <message>
        <source>a Python pickle, as PyTorch writes</source>
        <translation>ein Python-Pickle, wie PyTorch es schreibt</translation>
    </message>
    <message>
        <source>a gzip archive, which must be unpacked first</source>
        <translation>ein gzip-Archiv, das erst entpackt werden muss</translation>
    </message>
    <message>
        <source>an xz archive, which must be unpacked first</source>
        <translation>ein xz-Archiv, das erst entpackt werden muss</translation>
    </message>
    <message>
        <source>a tar archive, which must be unpacked first</source>
        <translation>ein tar-Archiv, das erst entpackt werden muss</translation>
    </message>
    <message>
        <source>a PNG image</source>
        <translation>ein PNG-Bild</translation>
    </message>
    <message>
        <source>a JPEG image</source>
        <translation>ein JPEG-Bild</translation>
    </message>
    <message>
        <source>a GIF image</source>
        <translation>ein GIF-Bild</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>ein PDF-Dokument</translation>
    </message>
    <message>
        <source>a program</source>
        <translation>ein Programm</translation>
    </message>
    <message>
        <source>text in UTF-16, which must be saved as UTF-8 first</source>
        <translation>Text in UTF-16, der erst als UTF-8 gespeichert werden muss</translation>
    </message>
    <message>
        <source>it is empty but for blanks and comments</source>
        <translation>enthält nur Leerraum und Kommentare</translation>
    </message>
    <message>
        <source>ONNX in protobuf&apos;s text format, which must be saved in binary first</source>
        <translation>ONNX im Textformat von protobuf, das erst binär gespeichert werden muss</translation>
    </message>
    <message>
        <source>an HTML or XML page, as a failed download leaves</source>
        <translation>eine HTML- oder XML-Seite, wie sie ein fehlgeschlagener Download hinterlässt</translation>
    </message>
    <message>
        <source>JSON text</source>
        <translation>JSON-Text</translation>
    </message>
    <message>
        <source>plain text</source>
        <translation>reiner Text</translation>
    </message>
    <message>
        <source>a single ONNX tensor</source>
        <translation>ein einzelner ONNX-Tensor</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, not the data itself; fetch that with “git lfs pull”</source>
        <translation>ein Git-LFS-Zeiger, nicht die Daten selbst; holen Sie diese mit „git lfs pull“</translation>
    </message>
    <message>
        <source>%1: it cannot be written: %2</source>
        <translation>%1: kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>“%1” is not of the form domain::Op, as in ai.onnx::Relu or tf::AddV2</source>
        <translation>„%1“ hat nicht die Form domain::Op, wie ai.onnx::Relu oder tf::AddV2</translation>
    </message>
    <message>
        <source>the body uses “%1”, which it does not define</source>
        <translation>der Rumpf verwendet „%1“, ohne es zu definieren</translation>
    </message>
    <message>
        <source>expected a JSON object with the keys: %1</source>
        <translation>JSON-Objekt mit diesen Schlüsseln erwartet: %1</translation>
    </message>
    <message>
        <source>the key “%1” is not one of: %2</source>
        <translation>der Schlüssel „%1“ ist keiner von diesen: %2</translation>
    </message>
    <message>
        <source>“%1” takes whole numbers from 1 up</source>
        <translation>„%1“ nimmt ganze Zahlen ab 1</translation>
    </message>
    <message>
        <source>“%1” takes a string</source>
        <translation>„%1“ nimmt einen String</translation>
    </message>
    <message>
        <source>“versions” takes the first and the last version, as in [1, 2]</source>
        <translation>„versions“ nimmt die erste und die letzte Version, etwa [1, 2]</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation>kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>it is of format version %1, which needs a newer opscope; this one reads %2</source>
        <translation>Formatversion %1 braucht ein neueres opscope; dieses liest %2</translation>
    </message>
    <message>
        <source>“ops” must be a list of mappings</source>
        <translation>„ops“ muss eine Liste von Zuordnungen sein</translation>
    </message>
    <message>
        <source>mapping %1</source>
        <translation>Zuordnung %1</translation>
    </message>
    <message>
        <source>the mapping of %1 needs either “as” or “body”</source>
        <translation>die Zuordnung von %1 braucht entweder „as“ oder „body“</translation>
    </message>
    <message>
        <source>opset %1 is not among those that opscope knows, 1 to %2</source>
        <translation>Opset %1 gehört nicht zu denen, die opscope kennt (1 bis %2)</translation>
    </message>
    <message>
        <source>it has no value</source>
        <translation>hat keinen Wert</translation>
    </message>
    <message>
        <source>ONNX has no attributes of the kind “%1”</source>
        <translation>ONNX hat keine Attribute der Art „%1“</translation>
    </message>
    <message>
        <source>the model is larger than the 2 GiB that protobuf allows, even without its weights</source>
        <translation>das Modell ist selbst ohne Gewichte größer als die 2 GiB, die protobuf erlaubt</translation>
    </message>
    <message>
        <source>it is truncated, or an ONNX model without a graph</source>
        <translation>abgeschnitten oder ein ONNX-Modell ohne Graphen</translation>
    </message>
    <message>
        <source>the weight “%1” cannot be read: %2</source>
        <translation>das Gewicht „%1“ kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 weights, such as “%2”, cannot be read: %3</source>
        <translation>%1 Gewichte, etwa „%2“, können nicht gelesen werden: %3</translation>
    </message>
    <message>
        <source>the function %1 is defined twice</source>
        <translation>die Funktion %1 ist zweimal definiert</translation>
    </message>
    <message>
        <source>a graph is not supported as the default of a function&apos;s attribute</source>
        <translation>ein Graph wird als Standardwert eines Funktionsattributs nicht unterstützt</translation>
    </message>
    <message>
        <source>the graph “%1” has two inputs named “%2”</source>
        <translation>der Graph „%1“ hat zwei Eingaben namens „%2“</translation>
    </message>
    <message>
        <source>the graph “%1” has two weights named “%2”</source>
        <translation>der Graph „%1“ hat zwei Gewichte namens „%2“</translation>
    </message>
    <message>
        <source>its output “%1” is defined a second time here</source>
        <translation>die Ausgabe „%1“ wird hier zum zweiten Mal definiert</translation>
    </message>
    <message>
        <source>the model imports no opset for the domain “%1”</source>
        <translation>das Modell importiert kein Opset für die Domain „%1“</translation>
    </message>
    <message>
        <source>the attribute “%1” is given twice</source>
        <translation>das Attribut „%1“ ist zweimal angegeben</translation>
    </message>
    <message>
        <source>the attribute “%1” cannot be read: %2</source>
        <translation>das Attribut „%1“ kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>a tensor of shape %1 holds %2 strings</source>
        <translation>ein Tensor der Shape %1 enthält %2 Strings</translation>
    </message>
    <message>
        <source>the %1 of its external data, “%2”, is not a number of bytes</source>
        <translation>%1 der externen Daten, „%2“, ist keine Anzahl von Bytes</translation>
    </message>
    <message>
        <source>the index %1 lies outside a sparse tensor of shape %2</source>
        <translation>der Index %1 liegt außerhalb eines dünnbesetzten Tensors der Shape %2</translation>
    </message>
    <message>
        <source>tensors that are split into segments are not supported</source>
        <translation>in Segmente geteilte Tensoren werden nicht unterstützt</translation>
    </message>
    <message>
        <source>a sparse tensor of shape %1 with %2 values cannot have indices of shape %3</source>
        <translation>ein dünnbesetzter Tensor der Shape %1 mit %2 Werten kann keine Indizes der Shape %3 haben</translation>
    </message>
    <message>
        <source>the data file “%1” is truncated: it has only %2 bytes</source>
        <translation>die Datendatei „%1“ ist abgeschnitten: Sie hat nur %2 Bytes</translation>
    </message>
    <message>
        <source>the data file “%1” is not in the model&apos;s folder</source>
        <translation>die Datendatei „%1“ liegt nicht im Ordner des Modells</translation>
    </message>
    <message>
        <source>more text follows its end</source>
        <translation>nach dem Ende folgt weiterer Text</translation>
    </message>
    <message>
        <source>a number is malformed or out of range</source>
        <translation>eine Zahl ist fehlerhaft oder außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>it is not valid ONNX text: %1</source>
        <translation>kein gültiger ONNX-Text: %1</translation>
    </message>
    <message>
        <source>its element type is not known</source>
        <translation>der Elementtyp ist nicht bekannt</translation>
    </message>
    <message>
        <source>ONNX has no type for %1</source>
        <translation>ONNX hat keinen Typ für %1</translation>
    </message>
    <message>
        <source>“%1” is not made by any node</source>
        <translation>„%1“ wird von keinem Knoten erzeugt</translation>
    </message>
    <message>
        <source>the type of “%1” is not known, and ONNX needs that of every input and output</source>
        <translation>der Typ von „%1“ ist nicht bekannt, und ONNX braucht ihn für jede Ein- und Ausgabe</translation>
    </message>
    <message>
        <source>the rank of “%1” is not known, and ONNX needs that of every input and output; giving the inputs&apos; shapes may settle it</source>
        <translation>der Rang von „%1“ ist nicht bekannt, und ONNX braucht ihn für jede Ein- und Ausgabe; es kann helfen, die Shapes der Eingaben anzugeben</translation>
    </message>
    <message>
        <source>a TensorFlow op cannot be written as ONNX</source>
        <translation>eine TensorFlow-Op kann nicht als ONNX geschrieben werden</translation>
    </message>
    <message>
        <source>it has control edges, which ONNX lacks</source>
        <translation>hat Kontrollkanten, die ONNX nicht kennt</translation>
    </message>
    <message>
        <source>it exists and is not an empty folder, and so is left as it is</source>
        <translation>existiert, ist kein leerer Ordner und bleibt daher unverändert</translation>
    </message>
    <message>
        <source>its model.onnx is the model that is being read, and so will not be overwritten</source>
        <translation>die model.onnx darin ist das Modell, das gerade gelesen wird, und wird daher nicht überschrieben</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>there is no signature “%1”; the model has none</source>
        <translation>es gibt keine Signatur „%1“; das Modell hat keine</translation>
    </message>
    <message>
        <source>it is truncated: the model goes on past the end of its %1 bytes</source>
        <translation>abgeschnitten: Das Modell reicht über das Ende der %1 Bytes hinaus</translation>
    </message>
    <message>
        <source>it is damaged: a %1 in it cannot be read</source>
        <translation>beschädigt: Ein %1 darin kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>it is larger than the 2 GiB that protobuf allows; weights must be external data</source>
        <translation>größer als die 2 GiB, die protobuf erlaubt; Gewichte müssen externe Daten sein</translation>
    </message>
    <message>
        <source>it nests more than %1 levels deep, which is the limit</source>
        <translation>tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened; open it again</source>
        <translation>„%1“ wurde seit dem Öffnen geändert; öffnen Sie die Datei erneut</translation>
    </message>
    <message>
        <source>it is damaged: the checksum does not match</source>
        <translation>beschädigt: Die Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>it is damaged: the lengths of the strings do not add up</source>
        <translation>beschädigt: Die Längen der Strings gehen nicht auf</translation>
    </message>
    <message>
        <source>a slice of %1 at %2 lies outside the shape %3</source>
        <translation>ein Slice der Größe %1 bei %2 liegt außerhalb der Shape %3</translation>
    </message>
    <message>
        <source>the slice “%1” is not one of a tensor of shape %2</source>
        <translation>der Slice „%1“ gehört zu keinem Tensor der Shape %2</translation>
    </message>
    <message>
        <source>a slice of shape %1 is stored as %2</source>
        <translation>ein Slice der Shape %1 ist als %2 gespeichert</translation>
    </message>
    <message>
        <source>its stored slices do not make up the whole</source>
        <translation>die gespeicherten Slices ergeben nicht das Ganze</translation>
    </message>
    <message>
        <source>it is damaged: it has no header</source>
        <translation>beschädigt: Der Header fehlt</translation>
    </message>
    <message>
        <source>it was written on a big-endian machine, which is not supported</source>
        <translation>auf einem Big-Endian-Rechner geschrieben, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>it is not in “%1.index”</source>
        <translation>steht nicht in „%1.index“</translation>
    </message>
    <message>
        <source>it is said to be in shard %1 of %2</source>
        <translation>liegt angeblich in Shard %1 von %2</translation>
    </message>
    <message>
        <source>%1 strings cannot be read from %2 bytes</source>
        <translation>aus %2 Bytes lassen sich keine %1 Strings lesen</translation>
    </message>
    <message>
        <source>%1: it is truncated: it has only %2 bytes</source>
        <translation>%1: abgeschnitten, hat nur %2 Bytes</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>„%1“ kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>it has the impossible shape %1</source>
        <translation>hat die unmögliche Shape %1</translation>
    </message>
    <message>
        <source>it is damaged (%1)</source>
        <translation>beschädigt (%1)</translation>
    </message>
    <message>
        <source>a slice has the impossible bound %1</source>
        <translation>ein Slice hat die unmögliche Grenze %1</translation>
    </message>
    <message>
        <source>it is damaged: a block in it is larger than the file</source>
        <translation>beschädigt: Ein Block darin ist größer als die Datei</translation>
    </message>
    <message>
        <source>its restore op runs more than %1 nodes</source>
        <translation>die Restore-Op führt mehr als %1 Knoten aus</translation>
    </message>
    <message>
        <source>the function “%1” must run “%2”, which it lacks</source>
        <translation>die Funktion „%1“ muss „%2“ ausführen, das ihr fehlt</translation>
    </message>
    <message>
        <source>another node has the same name</source>
        <translation>ein anderer Knoten hat denselben Namen</translation>
    </message>
    <message>
        <source>the order of its outputs is not known</source>
        <translation>die Reihenfolge der Ausgaben ist nicht bekannt</translation>
    </message>
    <message>
        <source>it waits for “%1”, which is not in the graph</source>
        <translation>wartet auf „%1“, das nicht im Graphen ist</translation>
    </message>
    <message>
        <source>it is truncated, or has a mistake in its last line: %1</source>
        <translation>abgeschnitten oder in der letzten Zeile fehlerhaft: %1</translation>
    </message>
    <message>
        <source>line %1 is not valid in a %2: %3</source>
        <translation>Zeile %1 ist in einem %2 ungültig: %3</translation>
    </message>
    <message>
        <source>TensorFlow GraphDef (text)</source>
        <translation>TensorFlow-GraphDef (Text)</translation>
    </message>
    <message>
        <source>a tensor of %1 strings holds only %2</source>
        <translation>ein Tensor aus %1 Strings enthält nur %2</translation>
    </message>
    <message>
        <source>passing the attribute “%1” to the function “%2” is not supported</source>
        <translation>die Übergabe des Attributs „%1“ an die Funktion „%2“ wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the element type %1 is not supported</source>
        <translation>der Elementtyp %1 wird nicht unterstützt</translation>
    </message>
    <message>
        <source>there is no signature “%1”; the signatures are: %2</source>
        <translation>es gibt keine Signatur „%1“; die Signaturen sind: %2</translation>
    </message>
    <message>
        <source>it is a SavedModel without a graph</source>
        <translation>ein SavedModel ohne Graphen</translation>
    </message>
    <message>
        <source>TensorFlow SavedModel (text)</source>
        <translation>TensorFlow-SavedModel (Text)</translation>
    </message>
    <message>
        <source>TensorFlow MetaGraph (text)</source>
        <translation>TensorFlow-MetaGraph (Text)</translation>
    </message>
    <message>
        <source>it is part of a TensorFlow checkpoint; open its graph, “%1”</source>
        <translation>gehört zu einem TensorFlow-Checkpoint; öffnen Sie dessen Graphen „%1“</translation>
    </message>
    <message>
        <source>it holds the variables of a SavedModel; open the folder “%1”</source>
        <translation>enthält die Variablen eines SavedModel; öffnen Sie den Ordner „%1“</translation>
    </message>
    <message>
        <source>it is a TensorFlow checkpoint, which holds variables but no graph; put its .meta file beside it and open that, or restore it into its model in Python and export a SavedModel with tf.saved_model.save(MODEL, FOLDER)</source>
        <translation>ein TensorFlow-Checkpoint, der Variablen, aber keinen Graphen enthält; legen Sie die .meta-Datei daneben und öffnen Sie diese, oder laden Sie ihn in Python in sein Modell und exportieren Sie mit tf.saved_model.save(MODEL, FOLDER) ein SavedModel</translation>
    </message>
    <message>
        <source>it is a folder of models; open one of them: %1</source>
        <translation>ein Ordner mit Modellen; öffnen Sie eines davon: %1</translation>
    </message>
    <message>
        <source>it is a folder with no saved_model.pb, saved_model.pbtxt or .meta file in it</source>
        <translation>ein Ordner ohne saved_model.pb, saved_model.pbtxt oder .meta-Datei</translation>
    </message>
    <message>
        <source>the signature&apos;s input “%1” is “%2”, which no node makes</source>
        <translation>die Eingabe „%1“ der Signatur ist „%2“, was kein Knoten erzeugt</translation>
    </message>
    <message>
        <source>stored variables cannot be read: %1</source>
        <translation>gespeicherte Variablen können nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be read</source>
        <translation>„%1“ kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>it is stored as %1, but the variable is %2</source>
        <translation>ist als %1 gespeichert, aber die Variable ist %2</translation>
    </message>
    <message>
        <source>the asset “%1” is not in the model&apos;s folder</source>
        <translation>das Asset „%1“ liegt nicht im Ordner des Modells</translation>
    </message>
    <message>
        <source>the asset “%1” is missing</source>
        <translation>das Asset „%1“ fehlt</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is never closed</source>
        <translation>Zeile %1: Ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>taking the point in “%1” as a decimal point</source>
        <translation>mit dem Punkt in „%1“ als Dezimalpunkt</translation>
    </message>
    <message>
        <source>line %1: it is not clear which number “%2” is; save the file with decimal points and without thousands separators</source>
        <translation>Zeile %1: Es ist unklar, welche Zahl „%2“ ist; speichern Sie die Datei mit Dezimalpunkten und ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>it holds no numbers</source>
        <translation>enthält keine Zahlen</translation>
    </message>
    <message>
        <source>without the heading above line %1</source>
        <translation>ohne die Überschrift über Zeile %1</translation>
    </message>
    <message>
        <source>without the index in the first column</source>
        <translation>ohne den Index in der ersten Spalte</translation>
    </message>
    <message>
        <source>line %1: cell %2 is empty; write nan for a missing number</source>
        <translation>Zeile %1: Zelle %2 ist leer; schreiben Sie nan für eine fehlende Zahl</translation>
    </message>
    <message>
        <source>line %1: “%2” is not a number</source>
        <translation>Zeile %1: „%2“ ist keine Zahl</translation>
    </message>
    <message>
        <source>it mixes numbers with true and false</source>
        <translation>mischt Zahlen mit true und false</translation>
    </message>
    <message>
        <source>it is not UTF-8 text; save it as “CSV UTF-8”</source>
        <translation>kein UTF-8-Text; speichern Sie die Datei als „CSV UTF-8“</translation>
    </message>
    <message>
        <source>line %1 has %2 cells, but line %3 has %4</source>
        <translation>Zeile %1 hat %2 Zellen, aber Zeile %3 hat %4</translation>
    </message>
    <message>
        <source>it holds %1, which %2 cannot</source>
        <translation>enthält %1, was %2 nicht darstellen kann</translation>
    </message>
    <message>
        <source>“%1” must be %2, but is given as %3</source>
        <translation>„%1“ muss %2 sein, ist aber als %3 vorgegeben</translation>
    </message>
    <message>
        <source>“%1” was converted from %2 to %3</source>
        <translation>„%1“ wurde von %2 in %3 umgewandelt</translation>
    </message>
    <message>
        <source>%1: a folder serves only the inputs without a default, and “%2” is none</source>
        <translation>%1: ein Ordner versorgt nur die Eingaben ohne Standardwert, und „%2“ ist keine davon</translation>
    </message>
    <message>
        <source>“%1” must be %2, but is given as a table of %3 by %4 cells</source>
        <translation>„%1“ muss %2 sein, ist aber als Tabelle mit %3 × %4 Zellen vorgegeben</translation>
    </message>
    <message>
        <source>“%1” was read from a table of %2 by %3 cells as %4</source>
        <translation>„%1“ wurde aus einer Tabelle mit %2 × %3 Zellen als %4 gelesen</translation>
    </message>
    <message>
        <source>it holds %1 arrays, and none is named “%2”</source>
        <translation>enthält %1 Arrays, und keines heißt „%2“</translation>
    </message>
    <message>
        <source>%1: the model has only %2 inputs without a default</source>
        <translation>%1: das Modell hat nur %2 Eingaben ohne Standardwert</translation>
    </message>
    <message>
        <source>it gives “%1” twice</source>
        <translation>gibt „%1“ zweimal an</translation>
    </message>
    <message>
        <source>“%1” is not a literal such as 3, 0.5, true, &quot;text&quot; or [[1, 2], [3, 4]]</source>
        <translation>„%1“ ist kein Literal wie 3, 0.5, true, &quot;text&quot; oder [[1, 2], [3, 4]]</translation>
    </message>
    <message>
        <source>the rows of “%1” differ in length</source>
        <translation>die Zeilen von „%1“ sind verschieden lang</translation>
    </message>
    <message>
        <source>its numpy header is damaged or truncated</source>
        <translation>der numpy-Header ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>it holds pickled Python objects; save numbers, or strings with astype(str)</source>
        <translation>enthält gepickelte Python-Objekte; speichern Sie Zahlen, oder Strings mit astype(str)</translation>
    </message>
    <message>
        <source>it holds records or elements of a type that is not supported; save it with astype(float32)</source>
        <translation>enthält Records oder Elemente eines nicht unterstützten Typs; speichern Sie mit astype(float32)</translation>
    </message>
    <message>
        <source>a string in it is not valid Unicode</source>
        <translation>ein String darin ist kein gültiges Unicode</translation>
    </message>
    <message>
        <source>it is not a numpy array</source>
        <translation>kein numpy-Array</translation>
    </message>
    <message>
        <source>it is truncated: shape %1 takes %2 bytes, but only %3 are there</source>
        <translation>abgeschnitten: Die Shape %1 braucht %2 Bytes, vorhanden sind nur %3</translation>
    </message>
    <message>
        <source>it is not an .npz archive, or is truncated</source>
        <translation>kein .npz-Archiv, oder abgeschnitten</translation>
    </message>
    <message>
        <source>it cannot be opened: %1</source>
        <translation>kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>it is larger than the memory limit of %1 MiB</source>
        <translation>überschreitet das Speicherlimit von %1 MiB</translation>
    </message>
    <message>
        <source>it is neither a numpy array nor an ONNX tensor</source>
        <translation>weder ein numpy-Array noch ein ONNX-Tensor</translation>
    </message>
    <message>
        <source>a sequence holds both %1 and %2</source>
        <translation>eine Sequenz enthält sowohl %1 als auch %2</translation>
    </message>
    <message>
        <source>an optional may hold only a tensor or a sequence</source>
        <translation>ein Optional darf nur einen Tensor oder eine Sequenz enthalten</translation>
    </message>
    <message>
        <source>“%1” is larger than the 2 GiB that protobuf allows; write an .npz</source>
        <translation>„%1“ ist größer als die 2 GiB, die protobuf erlaubt; schreiben Sie eine .npz</translation>
    </message>
    <message>
        <source>a %1 tensor of shape %2 takes %3 bytes, but %4 are stored</source>
        <translation>ein %1-Tensor der Shape %2 braucht %3 Bytes, gespeichert sind aber %4</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Other File…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Compare Again</source>
        <translation>Neu vergleichen</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>Vorige Abweichung</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>Nächste Abweichung</translation>
    </message>
    <message>
        <source>Show in Main Window</source>
        <translation>Im Hauptfenster zeigen</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>At the present step</source>
        <translation>Im aktuellen Schritt</translation>
    </message>
    <message>
        <source>Which form of the open model is compared</source>
        <translation>Welcher Stand des geöffneten Modells verglichen wird</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>The error that one node may make, relative to its result&apos;s scale</source>
        <translation>Der Fehler, den ein Knoten machen darf, relativ zur Größenordnung seines Ergebnisses</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Tolerance</source>
        <translation>&amp;Toleranz</translation>
    </message>
    <message>
        <source>Comparison with %1 – opscope</source>
        <translation>Vergleich mit %1 – opscope</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>Vergleich mit %1 läuft…</translation>
    </message>
    <message>
        <source>Comparing with %1</source>
        <translation>Vergleich mit %1 läuft</translation>
    </message>
    <message>
        <source>The comparison cannot be made: %1</source>
        <translation>Der Vergleich ist nicht möglich: %1</translation>
    </message>
    <message>
        <source>Nothing is left of “%1” at the present step.</source>
        <translation>Von „%1“ ist im aktuellen Schritt nichts übrig.</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>Graph wird angeordnet</translation>
    </message>
    <message>
        <source>The sample for “%1” is %2, which suits both models.</source>
        <translation>Die Beispieldaten für „%1“ sind %2, was zu beiden Modellen passt.</translation>
    </message>
    <message>
        <source>Inputs that you have not set are samples.</source>
        <translation>Eingaben, die Sie nicht gesetzt haben, sind Beispieldaten.</translation>
    </message>
    <message>
        <source>Op</source>
        <translation>Op</translation>
    </message>
    <message>
        <source>Paired by</source>
        <translation>Gepaart nach</translation>
    </message>
    <message>
        <source>Own error</source>
        <translation>Eigener Fehler</translation>
    </message>
    <message>
        <source>Total error</source>
        <translation>Gesamtfehler</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Checked as part of</source>
        <translation>Geprüft als Teil von</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>This does not depend on the inputs, or did not run.</source>
        <translation>Dies hängt nicht von den Eingaben ab oder lief nicht.</translation>
    </message>
    <message>
        <source>total, with what is inherited</source>
        <translation>gesamt, mit Geerbtem</translation>
    </message>
    <message>
        <source>own</source>
        <translation>eigener</translation>
    </message>
    <message>
        <source>Relative error, in order of execution</source>
        <translation>Relativer Fehler, in Ausführungsreihenfolge</translation>
    </message>
    <message>
        <source>%1
Own error %2, total error %3</source>
        <translation>%1
Eigener Fehler %2, Gesamtfehler %3</translation>
    </message>
    <message>
        <source>Pairs (%L1)</source>
        <translation>Paare (%L1)</translation>
    </message>
    <message>
        <source>Unpaired in %1 (%2)</source>
        <translation>Ungepaart in %1 (%2)</translation>
    </message>
    <message>
        <source>The tensors are equal.</source>
        <translation>Die Tensoren sind gleich.</translation>
    </message>
    <message>
        <source>The tensors agree but for rounding.</source>
        <translation>Die Tensoren stimmen bis auf Rundung überein.</translation>
    </message>
    <message>
        <source>These nodes agree, but were handed operands that differ.</source>
        <translation>Diese Knoten stimmen überein, erhielten aber abweichende Operanden.</translation>
    </message>
    <message>
        <source>These nodes differ by no more than quantising explains.</source>
        <translation>Diese Knoten weichen nicht stärker ab, als die Quantisierung erklärt.</translation>
    </message>
    <message>
        <source>These nodes draw random numbers, which cannot be compared.</source>
        <translation>Diese Knoten ziehen Zufallszahlen, die sich nicht vergleichen lassen.</translation>
    </message>
    <message>
        <source>These nodes differ.</source>
        <translation>Diese Knoten weichen voneinander ab.</translation>
    </message>
    <message>
        <source>The tensor of %1 was %2.</source>
        <translation>Der Tensor von %1 wurde %2.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Attributes and weights</source>
        <translation>Attribute und Gewichte</translation>
    </message>
    <message>
        <source>This tensor of %1 has no partner in %2.</source>
        <translation>Dieser Tensor von %1 hat kein Gegenstück in %2.</translation>
    </message>
    <message>
        <source>Computing the tensors</source>
        <translation>Tensoren werden berechnet</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Defekte</translation>
    </message>
    <message>
        <source>Unsupported ops</source>
        <translation>Nicht unterstützte Ops</translation>
    </message>
    <message>
        <source>Stored shapes that disagree</source>
        <translation>Abweichende gespeicherte Shapes</translation>
    </message>
    <message>
        <source>Asserts</source>
        <translation>Asserts</translation>
    </message>
    <message>
        <source>No-ops</source>
        <translation>No-Ops</translation>
    </message>
    <message>
        <source>Nodes with control inputs</source>
        <translation>Knoten mit Kontrolleingaben</translation>
    </message>
    <message>
        <source>Treat as %1</source>
        <translation>Als %1 behandeln</translation>
    </message>
    <message>
        <source>Define a mapping…</source>
        <translation>Zuordnung definieren…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>No findings.
Every op is supported, and there are no asserts or control edges.</source>
        <translation>Keine Befunde.
Jede Op wird unterstützt, und es gibt keine Asserts oder Kontrollkanten.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>made by no node</source>
        <translation>von keinem Knoten erzeugt</translation>
    </message>
    <message>
        <source>var %1</source>
        <translation>Var. %1</translation>
    </message>
    <message>
        <source>if false</source>
        <translation>wenn falsch</translation>
    </message>
    <message>
        <source>if true</source>
        <translation>wenn wahr</translation>
    </message>
    <message>
        <source>This graph is empty.</source>
        <translation>Dieser Graph ist leer.</translation>
    </message>
    <message>
        <source>Colour By</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Up to the Caller</source>
        <translation>Zum &amp;Aufrufer</translation>
    </message>
    <message>
        <source>&amp;Go to the Change</source>
        <translation>Zur Änderun&amp;g</translation>
    </message>
    <message>
        <source>Open &amp;All Groups</source>
        <translation>Alle Gruppen ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Close All Groups</source>
        <translation>Alle Gruppen s&amp;chließen</translation>
    </message>
    <message>
        <source>Fold Asserts</source>
        <translation>Asserts einklappen</translation>
    </message>
    <message>
        <source>Unfold Asserts</source>
        <translation>Asserts ausklappen</translation>
    </message>
    <message>
        <source>Show Only</source>
        <translation>Nur zeigen</translation>
    </message>
    <message>
        <source>&amp;Ancestors</source>
        <translation>&amp;Vorgänger</translation>
    </message>
    <message>
        <source>&amp;Descendants</source>
        <translation>&amp;Nachfolger</translation>
    </message>
    <message>
        <source>&amp;Neighbours</source>
        <translation>Nach&amp;barn</translation>
    </message>
    <message>
        <source>&amp;Whole Graph</source>
        <translation>&amp;Ganzer Graph</translation>
    </message>
    <message>
        <source>Show Only What Is Related to the Selection</source>
        <translation>Nur zeigen, was mit der Auswahl zusammenhängt</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>V&amp;ergrößern</translation>
    </message>
    <message>
        <source>&amp;Fit Graph</source>
        <translation>Gra&amp;ph einpassen</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>Aus&amp;wahl einpassen</translation>
    </message>
    <message>
        <source>&amp;Dim Shape Arithmetic</source>
        <translation>S&amp;hape-Arithmetik abblenden</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minikarte</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>Export Picture of Selection…</source>
        <translation>Bild der Auswahl exportieren…</translation>
    </message>
    <message>
        <source>Only the ancestors of %1</source>
        <translation>Nur die Vorgänger von %1</translation>
    </message>
    <message>
        <source>Only the descendants of %1</source>
        <translation>Nur die Nachfolger von %1</translation>
    </message>
    <message>
        <source>Only the neighbours of %1</source>
        <translation>Nur die Nachbarn von %1</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation>Namen kopieren</translation>
    </message>
    <message>
        <source>Export a Picture of the Selection</source>
        <translation>Bild der Auswahl exportieren</translation>
    </message>
    <message>
        <source>Export a Picture of the Graph</source>
        <translation>Bild des Graphen exportieren</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.pdf *.dot)</source>
        <translation>Bilder (*.svg *.png *.pdf *.dot)</translation>
    </message>
    <message>
        <source>Edges that carry no value and only order execution</source>
        <translation>Kanten, die keinen Wert tragen und nur die Ausführung ordnen</translation>
    </message>
    <message>
        <source>Each Assert and NoOp, with everything that exists only to feed it</source>
        <translation>Jedes Assert und NoOp, mit allem, was nur dafür existiert</translation>
    </message>
    <message>
        <source>Ops that cannot be run or converted until you map them</source>
        <translation>Ops, die sich erst mit einer Zuordnung ausführen und konvertieren lassen</translation>
    </message>
    <message>
        <source>Control edges (%1)</source>
        <translation>Kontrollkanten (%1)</translation>
    </message>
    <message>
        <source>Assert, NoOp (%1)</source>
        <translation>Assert, NoOp (%1)</translation>
    </message>
    <message>
        <source>Unsupported (%1)</source>
        <translation>Nicht unterstützt (%1)</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>das Bild konnte nicht kodiert werden</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .svg, .png, .pdf or .dot</source>
        <translation>%1: der Name eines Bilds muss auf .svg, .png, .pdf oder .dot enden</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>Wartet auf %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Double-click to close it</source>
        <translation>Zum Schließen doppelklicken</translation>
    </message>
    <message>
        <source>Double-click to open it</source>
        <translation>Zum Öffnen doppelklicken</translation>
    </message>
    <message>
        <source>On a branch that was not taken</source>
        <translation>Auf einem nicht genommenen Zweig</translation>
    </message>
    <message>
        <source>Main graph</source>
        <translation>Hauptgraph</translation>
    </message>
    <message>
        <source>The size of %1 in every sample and constant</source>
        <translation>Die Größe von %1 in allen Beispieldaten und Konstanten</translation>
    </message>
    <message>
        <source>a picture has two to four axes, but %1 is wanted</source>
        <translation>ein Bild hat zwei bis vier Achsen, verlangt ist aber %1</translation>
    </message>
    <message>
        <source>it is not clear where the channels of %1 are; choose a layout</source>
        <translation>es ist unklar, wo die Kanäle von %1 liegen; wählen Sie ein Layout</translation>
    </message>
    <message>
        <source>no picture has %1 channels of %2×%3, as %4 would need</source>
        <translation>kein Bild hat %1 Kanäle zu %2×%3, wie %4 es verlangt</translation>
    </message>
    <message>
        <source>from 0 to 1</source>
        <translation>von 0 bis 1</translation>
    </message>
    <message>
        <source>from -1 to 1</source>
        <translation>von -1 bis 1</translation>
    </message>
    <message>
        <source>normalised with ImageNet&apos;s mean and deviation</source>
        <translation>mit ImageNet-Mittelwert und -Standardabweichung normalisiert</translation>
    </message>
    <message>
        <source>as BGR less ImageNet&apos;s mean</source>
        <translation>als BGR minus ImageNet-Mittelwert</translation>
    </message>
    <message>
        <source>%1 cannot hold a picture %2</source>
        <translation>%1 kann ein Bild (%2) nicht darstellen</translation>
    </message>
    <message>
        <source>a picture %1 has 3 channels, but %2 is wanted</source>
        <translation>ein Bild (%1) hat 3 Kanäle, verlangt ist aber %2</translation>
    </message>
    <message>
        <source>a picture %1 wide and %2 high was read as %3, %4</source>
        <translation>ein Bild der Breite %1 und Höhe %2 wurde als %3 gelesen, %4</translation>
    </message>
    <message>
        <source>it cannot be read as a picture: %1</source>
        <translation>kann nicht als Bild gelesen werden: %1</translation>
    </message>
    <message>
        <source>Set an Input</source>
        <translation>Eingabe setzen</translation>
    </message>
    <message>
        <source>Override a Value</source>
        <translation>Wert überschreiben</translation>
    </message>
    <message>
        <source>“%1” takes %2.</source>
        <translation>„%1“ nimmt %2.</translation>
    </message>
    <message>
        <source>Whatever reads “%1” will get this value instead, until you remove the override.</source>
        <translation>Was „%1“ liest, erhält stattdessen diesen Wert, bis Sie die Überschreibung entfernen.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>&amp;Beispiel</translation>
    </message>
    <message>
        <source>&amp;Constant</source>
        <translation>&amp;Konstante</translation>
    </message>
    <message>
        <source>&amp;Typed</source>
        <translation>&amp;Eingetippt</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Every element:</source>
        <translation>Jedes Element:</translation>
    </message>
    <message>
        <source>Shape:</source>
        <translation>Shape:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Typ:</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>D&amp;urchsuchen…</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Datei:</translation>
    </message>
    <message>
        <source>Resize:</source>
        <translation>Skalieren:</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Crop to the middle</source>
        <translation>Mittig zuschneiden</translation>
    </message>
    <message>
        <source>Pad with black</source>
        <translation>Schwarz auffüllen</translation>
    </message>
    <message>
        <source>Layout:</source>
        <translation>Layout:</translation>
    </message>
    <message>
        <source>By the shape</source>
        <translation>Nach der Shape</translation>
    </message>
    <message>
        <source>Channels first (NCHW)</source>
        <translation>Kanäle zuerst (NCHW)</translation>
    </message>
    <message>
        <source>Channels last (NHWC)</source>
        <translation>Kanäle zuletzt (NHWC)</translation>
    </message>
    <message>
        <source>Normalise:</source>
        <translation>Normalisieren:</translation>
    </message>
    <message>
        <source>By the type: 0 to 1 for floats, else 0 to 255</source>
        <translation>Nach Typ: 0 bis 1 bei Floats, sonst 0 bis 255</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 bis 1</translation>
    </message>
    <message>
        <source>-1 to 1 (MobileNet, Inception)</source>
        <translation>-1 bis 1 (MobileNet, Inception)</translation>
    </message>
    <message>
        <source>ImageNet mean and deviation (PyTorch)</source>
        <translation>ImageNet-Mittelwert und -Abweichung (PyTorch)</translation>
    </message>
    <message>
        <source>BGR less ImageNet mean (Caffe, Keras ResNet)</source>
        <translation>BGR minus ImageNet-Mittelwert (Caffe, Keras ResNet)</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 bis 255</translation>
    </message>
    <message>
        <source>Load Inputs</source>
        <translation>Eingaben laden</translation>
    </message>
    <message>
        <source>Seeded numbers that suit the use: valid token ids, masks of ones.</source>
        <translation>Zahlen aus einem Seed, passend zur Verwendung: gültige Token-IDs, Masken aus Einsen.</translation>
    </message>
    <message>
        <source>One number, word or truth value for the whole tensor.</source>
        <translation>Eine Zahl, ein Wort oder ein Wahrheitswert für den ganzen Tensor.</translation>
    </message>
    <message>
        <source>Nested lists of numbers, true and false, or quoted strings.</source>
        <translation>Verschachtelte Listen aus Zahlen, true und false oder Strings in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>bound by an edit</source>
        <translation>durch Bearbeitung gebunden</translation>
    </message>
    <message>
        <source>not at this step</source>
        <translation>nicht in diesem Schritt</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>überall %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>sample of seed %1</source>
        <translation>Beispiel mit Seed %1</translation>
    </message>
    <message>
        <source>%1 sample</source>
        <translation>%1-Beispiel</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>%1
Overridden. Delete removes the override.</source>
        <translation>%1
Überschrieben. Entf hebt die Überschreibung auf.</translation>
    </message>
    <message>
        <source>%1
Overridden, but this step of the conversion does not have it.</source>
        <translation>%1
Überschrieben, aber in diesem Schritt der Konvertierung nicht vorhanden.</translation>
    </message>
    <message>
        <source>%1
The model takes %2.</source>
        <translation>%1
Das Modell nimmt %2.</translation>
    </message>
    <message>
        <source>%1
The model takes %2, and does not say of which shape.</source>
        <translation>%1
Das Modell nimmt %2 und gibt keine Shape an.</translation>
    </message>
    <message>
        <source>Inputs and overrides</source>
        <translation>Eingaben und Überschreibungen</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>Setzen…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Remove the selected override, or return the selected input to its sample or default</source>
        <translation>Die gewählte Überschreibung entfernen oder die gewählte Eingabe auf Beispieldaten oder Standardwert zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Load Inputs…</source>
        <translation>Eingaben &amp;laden…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>New &amp;Samples</source>
        <translation>Neue &amp;Beispieldaten</translation>
    </message>
    <message>
        <source>Where the file states no shape, the sample is a scalar. Double-click the shape to set it, as in 80x40, or load inputs.</source>
        <translation>Wo die Datei keine Shape angibt, ist das Beispiel ein Skalar. Doppelklicken Sie auf die Shape, um sie zu setzen, etwa 80x40, oder laden Sie Eingaben.</translation>
    </message>
    <message>
        <source>Double-click a shape or a value to type another, or drop a file on the window.</source>
        <translation>Doppelklicken Sie auf eine Shape oder einen Wert, um sie zu ändern, oder ziehen Sie eine Datei auf das Fenster.</translation>
    </message>
    <message>
        <source>This model has no inputs.</source>
        <translation>Dieses Modell hat keine Eingaben.</translation>
    </message>
    <message>
        <source>Which input is this file for?</source>
        <translation>Für welche Eingabe ist diese Datei?</translation>
    </message>
    <message>
        <source>%1, opset %2</source>
        <translation>%1, Opset %2</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Awaited by</source>
        <translation>Erwartet von</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Input with a default</source>
        <translation>Eingabe mit Standardwert</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Show values</source>
        <translation>Werte zeigen</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erzeugt von</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Gelesen von</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>Erstellt mit</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>Opset</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Exists only for %1.</source>
        <translation>Existiert nur für %1.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; leaves this node: %2.</source>
        <translation>&lt;b&gt;%1&lt;/b&gt; belässt diesen Knoten: %2.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>show</source>
        <translation>zeigen</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Rümpfe</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>ändern</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
    <message>
        <source>Came from</source>
        <translation>Entstanden aus</translation>
    </message>
    <message>
        <source>in the end</source>
        <translation>am Ende</translation>
    </message>
    <message>
        <source>no node is left of it</source>
        <translation>kein Knoten bleibt davon</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Notes in the file</source>
        <translation>Notizen in der Datei</translation>
    </message>
    <message>
        <source>Ops</source>
        <translation>Ops</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Dokumentation</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>The text below is that of opset %1.</source>
        <translation>Der folgende Text gilt für Opset %1.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Summary and Nodes</source>
        <translation>Übersicht und Knoten</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Konvertierung</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>Modell wird ausgeführt</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Auswertung läuft</translation>
    </message>
    <message>
        <source>The assertion does not hold on these inputs: %1</source>
        <translation>Das Assert ist bei diesen Eingaben nicht erfüllt: %1</translation>
    </message>
    <message>
        <source>The assertion holds on these inputs.</source>
        <translation>Das Assert ist bei diesen Eingaben erfüllt.</translation>
    </message>
    <message>
        <source>The assertion does not fail on these inputs: the branch that would raise it is not taken.</source>
        <translation>Das Assert schlägt bei diesen Eingaben nicht fehl: Der Zweig, der es auslösen würde, wird nicht genommen.</translation>
    </message>
    <message>
        <source>It did not run: it is in a body that these inputs do not reach.</source>
        <translation>Nicht ausgeführt: liegt in einem Rumpf, den diese Eingaben nicht erreichen.</translation>
    </message>
    <message>
        <source>It did not run: it is on a branch that these inputs do not take.</source>
        <translation>Nicht ausgeführt: liegt auf einem Zweig, den diese Eingaben nicht nehmen.</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>It has no value: it is in a body that these inputs do not reach.</source>
        <translation>Kein Wert: liegt in einem Rumpf, den diese Eingaben nicht erreichen.</translation>
    </message>
    <message>
        <source>No node of this body reads it. Evaluate the node that calls the body.</source>
        <translation>Kein Knoten dieses Rumpfs liest den Wert. Werten Sie den Knoten aus, der den Rumpf aufruft.</translation>
    </message>
    <message>
        <source>It is in a function that nothing calls.</source>
        <translation>Liegt in einer Funktion, die nirgends aufgerufen wird.</translation>
    </message>
    <message>
        <source>It fails later in the run: %1</source>
        <translation>Schlägt später im Lauf fehl: %1</translation>
    </message>
    <message>
        <source>The model&apos;s outputs</source>
        <translation>Die Ausgaben des Modells</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>a weight</source>
        <translation>ein Gewicht</translation>
    </message>
    <message>
        <source>an input</source>
        <translation>eine Eingabe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>Größter Betrag</translation>
    </message>
    <message>
        <source>Headroom in float16</source>
        <translation>Reserve in float16</translation>
    </message>
    <message>
        <source>Executed nodes</source>
        <translation>Ausgeführte Knoten</translation>
    </message>
    <message>
        <source>&amp;Run or Continue</source>
        <translation>Ausführen oder &amp;fortsetzen</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>&amp;Prozedurschritt</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>&amp;Einzelschritt</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>&amp;Rücksprung</translation>
    </message>
    <message>
        <source>Sto&amp;p and Forget the Run</source>
        <translation>Lauf st&amp;oppen und verwerfen</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>Hal&amp;tepunkt umschalten</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>Alle Haltepunkte entfernen</translation>
    </message>
    <message>
        <source>Find First &amp;NaN</source>
        <translation>Erstes &amp;NaN finden</translation>
    </message>
    <message>
        <source>First NaN</source>
        <translation>Erstes NaN</translation>
    </message>
    <message>
        <source>Find First In&amp;finity</source>
        <translation>Erstes &amp;Inf finden</translation>
    </message>
    <message>
        <source>Infinity</source>
        <translation>Inf</translation>
    </message>
    <message>
        <source>Continue the Searc&amp;h</source>
        <translation>S&amp;uche fortsetzen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Op family</source>
        <translation>Op-Familie</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>No node makes a NaN before the run fails.</source>
        <translation>Kein Knoten erzeugt ein NaN, bevor der Lauf fehlschlägt.</translation>
    </message>
    <message>
        <source>No node makes an infinity before the run fails.</source>
        <translation>Kein Knoten erzeugt ein Inf, bevor der Lauf fehlschlägt.</translation>
    </message>
    <message>
        <source>No node makes a NaN on these inputs.</source>
        <translation>Bei diesen Eingaben erzeugt kein Knoten ein NaN.</translation>
    </message>
    <message>
        <source>No node makes an infinity on these inputs.</source>
        <translation>Bei diesen Eingaben erzeugt kein Knoten ein Inf.</translation>
    </message>
    <message>
        <source>NaN source %1 of %2.</source>
        <translation>NaN-Quelle %1 von %2.</translation>
    </message>
    <message>
        <source>Infinity source %1 of %2.</source>
        <translation>Inf-Quelle %1 von %2.</translation>
    </message>
    <message>
        <source>Weights and inputs among them: %1.</source>
        <translation>Davon Gewichte und Eingaben: %1.</translation>
    </message>
    <message>
        <source>If it is meant, as in a mask, press F4 for the next.</source>
        <translation>Ist das gewollt, etwa in einer Maske, führt F4 zur nächsten.</translation>
    </message>
    <message>
        <source>Press Ctrl+F5 to run the model, or F10 to step through it. F9 sets a breakpoint on the selected node.</source>
        <translation>Strg+F5 führt das Modell aus, F10 geht es schrittweise durch. F9 setzt einen Haltepunkt auf den gewählten Knoten.</translation>
    </message>
    <message>
        <source>Node %1 failed. Earlier values are kept.</source>
        <translation>Knoten %1 ist fehlgeschlagen. Frühere Werte bleiben erhalten.</translation>
    </message>
    <message>
        <source>Paused after node %1 of %2.</source>
        <translation>Angehalten nach Knoten %1 von %2.</translation>
    </message>
    <message>
        <source>Nodes run: %1, in %2 ms.</source>
        <translation>Ausgeführte Knoten: %1, in %2 ms.</translation>
    </message>
    <message>
        <source>Steps and breakpoints reach the first %1 only.</source>
        <translation>Schritte und Haltepunkte erreichen nur die ersten %1.</translation>
    </message>
    <message>
        <source>Op or type</source>
        <translation>Op oder Typ</translation>
    </message>
    <message>
        <source>Named in the message</source>
        <translation>In der Meldung genannt</translation>
    </message>
    <message>
        <source>Function %1</source>
        <translation>Funktion %1</translation>
    </message>
    <message>
        <source>Subgraph %1</source>
        <translation>Teilgraph %1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>In a name or an op</source>
        <translation>In Name oder Op</translation>
    </message>
    <message>
        <source>Nodes of that op</source>
        <translation>Knoten dieser Op</translation>
    </message>
    <message>
        <source>In a name only</source>
        <translation>Nur im Namen</translation>
    </message>
    <message>
        <source>Sizes of an output</source>
        <translation>Größen einer Ausgabe</translation>
    </message>
    <message>
        <source>Its whole shape</source>
        <translation>Ihre ganze Shape</translation>
    </message>
    <message>
        <source>Its element type</source>
        <translation>Ihr Elementtyp</translation>
    </message>
    <message>
        <source>An attribute&apos;s value</source>
        <translation>Wert eines Attributs</translation>
    </message>
    <message>
        <source>Has the attribute</source>
        <translation>Hat das Attribut</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>One, not the other</source>
        <translation>Das eine ohne das andere</translation>
    </message>
    <message>
        <source>Name, op, shape or a pasted error</source>
        <translation>Name, Op, Shape oder Fehlermeldung</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Pre&amp;vious Match</source>
        <translation>V&amp;origer Treffer</translation>
    </message>
    <message>
        <source>&amp;Next Match</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>Select All Matches in the Graph</source>
        <translation>Alle Treffer im Graphen auswählen</translation>
    </message>
    <message>
        <source>Go to Pasted &amp;Error</source>
        <translation>Zum eingefügten Feh&amp;ler</translation>
    </message>
    <message>
        <source>Show What Can Be Searched</source>
        <translation>Suchmöglichkeiten zeigen</translation>
    </message>
    <message>
        <source>Or paste an error from ONNX Runtime, TensorFlow, tf2onnx or TensorRT.</source>
        <translation>Oder fügen Sie eine Fehlermeldung von ONNX Runtime, TensorFlow, tf2onnx oder TensorRT ein.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Try op:Conv, 56x56 or axis=1</source>
        <translation>op:Conv, 56x56, axis=1 …</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 Treffer</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Step through the conversion with F7 and F8 to see what each rewrite changes.</source>
        <translation>Gehen Sie die Konvertierung mit F7 und F8 durch, um zu sehen, was jede Umformung ändert.</translation>
    </message>
    <message>
        <source>Drawing the change</source>
        <translation>Änderung wird gezeichnet</translation>
    </message>
    <message>
        <source>Nodes: %L1 removed, %L2 added, %L3 altered.</source>
        <translation>Knoten: %L1 entfernt, %L2 hinzugefügt, %L3 geändert.</translation>
    </message>
    <message>
        <source>No nodes</source>
        <translation>Keine Knoten</translation>
    </message>
    <message>
        <source>Step %L1: %2.</source>
        <translation>Schritt %L1: %2.</translation>
    </message>
    <message>
        <source>Going to step %1</source>
        <translation>Wechsel zu Schritt %1</translation>
    </message>
    <message>
        <source>%1 is now treated as %2.</source>
        <translation>%1 wird nun als %2 behandelt.</translation>
    </message>
    <message>
        <source>Analysing the model</source>
        <translation>Modell wird analysiert</translation>
    </message>
    <message>
        <source>Skip Rewrite</source>
        <translation>Umformung überspringen</translation>
    </message>
    <message>
        <source>Converting</source>
        <translation>Konvertierung läuft</translation>
    </message>
    <message>
        <source>Verifying the passes</source>
        <translation>Passes werden verifiziert</translation>
    </message>
    <message>
        <source>Step %1 is the first that changes the results.</source>
        <translation>Schritt %1 ist der erste, der die Ergebnisse ändert.</translation>
    </message>
    <message>
        <source>The pass %1 cannot be verified: %2</source>
        <translation>Der Pass %1 kann nicht verifiziert werden: %2</translation>
    </message>
    <message>
        <source>On these inputs, no step changes the results by more than rounding.</source>
        <translation>Bei diesen Eingaben ändert kein Schritt die Ergebnisse um mehr als Rundungsfehler.</translation>
    </message>
    <message>
        <source>The model before any pass.</source>
        <translation>Das Modell vor allen Passes.</translation>
    </message>
    <message>
        <source>%1, on a selection</source>
        <translation>%1, auf einer Auswahl</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>left</source>
        <translation>belassen</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>These inputs do not reach it.</source>
        <translation>Diese Eingaben erreichen die Stelle nicht.</translation>
    </message>
    <message>
        <source>That is how the op is evaluated too, so a comparison proves nothing.</source>
        <translation>So wird die Op auch ausgewertet, daher beweist ein Vergleich nichts.</translation>
    </message>
    <message>
        <source>The outputs stay exactly the same.</source>
        <translation>Die Ausgaben bleiben exakt gleich.</translation>
    </message>
    <message>
        <source>The outputs stay the same, as they must where an op is replaced by its own definition.</source>
        <translation>Die Ausgaben bleiben gleich, wie sie es müssen, wenn eine Op durch ihre eigene Definition ersetzt wird.</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Ungeprüft: %1</translation>
    </message>
    <message>
        <source>The outputs move by %1 of their scale.</source>
        <translation>Die Ausgaben ändern sich um %1 ihrer Größenordnung.</translation>
    </message>
    <message>
        <source>That is rounding.</source>
        <translation>Das ist Rundung.</translation>
    </message>
    <message>
        <source>Switch On %1</source>
        <translation>%1 einschalten</translation>
    </message>
    <message>
        <source>Switch Off %1</source>
        <translation>%1 ausschalten</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Previous P&amp;ass</source>
        <translation>Vor&amp;iger Pass</translation>
    </message>
    <message>
        <source>&amp;Previous Rewrite</source>
        <translation>&amp;Vorige Umformung</translation>
    </message>
    <message>
        <source>&amp;Next Rewrite</source>
        <translation>&amp;Nächste Umformung</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pass</source>
        <translation>Nächster &amp;Pass</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>Convert &amp;Until the Selection Changes</source>
        <translation>Konvertieren, &amp;bis sich die Auswahl ändert</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Keep Asserts</source>
        <translation>Asserts be&amp;halten</translation>
    </message>
    <message>
        <source>Keep Asserts</source>
        <translation>Asserts behalten</translation>
    </message>
    <message>
        <source>Strip Asserts</source>
        <translation>Asserts entfernen</translation>
    </message>
    <message>
        <source>Restore the &amp;Default Passes</source>
        <translation>Stan&amp;dard-Passes wiederherstellen</translation>
    </message>
    <message>
        <source>Restore the Default Passes</source>
        <translation>Standard-Passes wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>Ve&amp;rifizieren</translation>
    </message>
    <message>
        <source>Find the First &amp;Bad Step</source>
        <translation>&amp;Fehlerschritt finden</translation>
    </message>
    <message>
        <source>Run the model after each pass on the present inputs, and show how far the results move (F6)</source>
        <translation>Das Modell nach jedem Pass mit den aktuellen Eingaben ausführen und zeigen, wie stark sich die Ergebnisse ändern (F6)</translation>
    </message>
    <message>
        <source>Run This Pass Ear&amp;lier</source>
        <translation>Diesen Pass frü&amp;her ausführen</translation>
    </message>
    <message>
        <source>Run This Pass La&amp;ter</source>
        <translation>Diesen Pass &amp;später ausführen</translation>
    </message>
    <message>
        <source>No later step changes the selection.</source>
        <translation>Kein späterer Schritt ändert die Auswahl.</translation>
    </message>
    <message>
        <source>Restore Rewrite</source>
        <translation>Umformung wiederherstellen</translation>
    </message>
    <message>
        <source>Remove Edit</source>
        <translation>Bearbeitung entfernen</translation>
    </message>
    <message>
        <source>Apply %1 Everywhere</source>
        <translation>%1 überall anwenden</translation>
    </message>
    <message>
        <source>Apply %1 to the Selection</source>
        <translation>%1 auf die Auswahl anwenden</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>Restore This &amp;Rewrite</source>
        <translation>Diese &amp;Umformung wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Remove This Edit</source>
        <translation>Diese Bearbeit&amp;ung entfernen</translation>
    </message>
    <message>
        <source>Skip This &amp;Rewrite</source>
        <translation>Diese &amp;Umformung überspringen</translation>
    </message>
    <message>
        <source>Appl&amp;y This Pass Everywhere</source>
        <translation>Diesen Pass überall an&amp;wenden</translation>
    </message>
    <message>
        <source>Appl&amp;y This Pass to the Selection Only</source>
        <translation>Diesen Pass nur auf die Auswahl an&amp;wenden</translation>
    </message>
    <message>
        <source>Converting…</source>
        <translation>Konvertierung läuft…</translation>
    </message>
    <message>
        <source>The conversion was stopped. Change an option to run it again.</source>
        <translation>Die Konvertierung wurde gestoppt. Ändern Sie eine Option, um sie neu zu starten.</translation>
    </message>
    <message>
        <source>The passes find nothing to change.</source>
        <translation>Die Passes finden nichts zu ändern.</translation>
    </message>
    <message>
        <source>Step of the conversion</source>
        <translation>Schritt der Konvertierung</translation>
    </message>
    <message>
        <source>Of the last run</source>
        <translation>Des letzten Laufs</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Elements of weights, each counted at its first reader</source>
        <translation>Elemente der Gewichte, jeweils beim ersten Leser gezählt</translation>
    </message>
    <message>
        <source>FLOPs</source>
        <translation>FLOPs</translation>
    </message>
    <message>
        <source>Arithmetic operations; a multiplication and an addition are two</source>
        <translation>Rechenoperationen; eine Multiplikation und eine Addition sind zwei</translation>
    </message>
    <message>
        <source>Weight bytes</source>
        <translation>Gewichtsbytes</translation>
    </message>
    <message>
        <source>Size of stored tensors, each counted at its first reader</source>
        <translation>Größe gespeicherter Tensoren, jeweils beim ersten Leser gezählt</translation>
    </message>
    <message>
        <source>Output bytes</source>
        <translation>Ausgabebytes</translation>
    </message>
    <message>
        <source>Size of the tensors that are computed</source>
        <translation>Größe der berechneten Tensoren</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Position in the model</source>
        <translation>Position im Modell</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>How often it is counted; 0 if the outputs do not need it</source>
        <translation>Wie oft der Knoten gezählt wird; 0, wenn die Ausgaben ihn nicht brauchen</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1 (s)</translation>
    </message>
    <message>
        <source>Not exact</source>
        <translation>Nicht exakt</translation>
    </message>
    <message>
        <source>This node does not run.</source>
        <translation>Dieser Knoten läuft nicht.</translation>
    </message>
    <message>
        <source>Not known: there is no rule for the op, or a shape is missing.</source>
        <translation>Unbekannt: Es gibt keine Regel für die Op, oder eine Shape fehlt.</translation>
    </message>
    <message>
        <source>%1, but not exactly: see the notes below.</source>
        <translation>%1, aber nicht exakt: siehe die Hinweise unten.</translation>
    </message>
    <message>
        <source>Copy the Table as CSV</source>
        <translation>Tabelle als CSV kopieren</translation>
    </message>
    <message>
        <source>Save the Table as CSV…</source>
        <translation>Tabelle als CSV speichern…</translation>
    </message>
    <message>
        <source>Copying the table</source>
        <translation>Tabelle wird kopiert</translation>
    </message>
    <message>
        <source>Copied the table as CSV; rows: %1.</source>
        <translation>Tabelle als CSV kopiert; Zeilen: %1.</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Kommagetrennte Werte (*.csv)</translation>
    </message>
    <message>
        <source>Filter the nodes, as in a search</source>
        <translation>Knoten filtern, wie in einer Suche</translation>
    </message>
    <message>
        <source>&amp;Colour By</source>
        <translation>Färben na&amp;ch</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählung läuft</translation>
    </message>
    <message>
        <source>No node matches.</source>
        <translation>Kein Knoten passt.</translation>
    </message>
    <message>
        <source>No elements</source>
        <translation>Keine Elemente</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>The first %1 of %2 channels; slice for the rest</source>
        <translation>Die ersten %1 von %2 Kanälen; die übrigen per Slice</translation>
    </message>
    <message>
        <source>Reduced: a pixel shows the largest of its block</source>
        <translation>Verkleinert: Ein Pixel zeigt das Maximum seines Blocks</translation>
    </message>
    <message>
        <source>Scroll to zoom; double-click for the table</source>
        <translation>Scrollen zum Zoomen; Doppelklick für die Tabelle</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>inf</source>
        <translation>inf</translation>
    </message>
    <message>
        <source>Channels last</source>
        <translation>Kanäle zuletzt</translation>
    </message>
    <message>
        <source>Take the last axis as the channels, as TensorFlow does</source>
        <translation>Die letzte Achse als Kanäle nehmen, wie TensorFlow</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log. Skala</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>No finite numbers</source>
        <translation>Keine endlichen Zahlen</translation>
    </message>
    <message>
        <source>Tallest bar: %1</source>
        <translation>Höchster Balken: %1</translation>
    </message>
    <message>
        <source>Show the Difference</source>
        <translation>Differenz zeigen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>A: %1, step %2</source>
        <translation>A: %1, Schritt %2</translation>
    </message>
    <message>
        <source>B: %1, step %2</source>
        <translation>B: %1, Schritt %2</translation>
    </message>
    <message>
        <source>Pin another to see their difference.</source>
        <translation>Heften Sie einen weiteren Wert an, um die Differenz zu sehen.</translation>
    </message>
    <message>
        <source>Comparing the pinned values</source>
        <translation>Angeheftete Werte werden verglichen</translation>
    </message>
    <message>
        <source>B − A</source>
        <translation>B − A</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>Einträge: %1</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>%1 NaN</translation>
    </message>
    <message>
        <source>%1 infinite</source>
        <translation>%1 unendlich</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>Input %1. Double-click to go to its source.</source>
        <translation>Eingabe %1. Ein Doppelklick führt zur Quelle.</translation>
    </message>
    <message>
        <source>magnitude: min %1</source>
        <translation>Betrag: Min. %1</translation>
    </message>
    <message>
        <source>min %1</source>
        <translation>Min. %1</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>Max. %1</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>std %1</source>
        <translation>Std. %1</translation>
    </message>
    <message>
        <source>count %1</source>
        <translation>Anzahl %1</translation>
    </message>
    <message>
        <source>zeros %1</source>
        <translation>Nullen %1</translation>
    </message>
    <message>
        <source>NaN %1</source>
        <translation>NaN %1</translation>
    </message>
    <message>
        <source>infinite %1</source>
        <translation>unendlich %1</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Slice</translation>
    </message>
    <message>
        <source>A slice as numpy writes it, such as 0, :, 2:10 or ..., -1</source>
        <translation>Ein Slice in numpy-Schreibweise, etwa 0, :, 2:10 oder ..., -1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Heatmap or Image</source>
        <translation>Heatmap oder Bild</translation>
    </message>
    <message>
        <source>Top Elements</source>
        <translation>Top-Elemente</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save as .npy or CSV…</source>
        <translation>Als .npy oder CSV speichern…</translation>
    </message>
    <message>
        <source>Open Large</source>
        <translation>Groß öffnen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>Slice %1</translation>
    </message>
    <message>
        <source>It has no value: its branch was not taken.</source>
        <translation>Kein Wert: Der Zweig wurde nicht genommen.</translation>
    </message>
    <message>
        <source>%1 slice: %2</source>
        <translation>Slice %1: %2</translation>
    </message>
    <message>
        <source>Reading %1 elements…</source>
        <translation>%1 Elemente werden gelesen…</translation>
    </message>
    <message>
        <source>Preparing a tensor</source>
        <translation>Tensor wird vorbereitet</translation>
    </message>
    <message>
        <source>More than %1 cells cannot be copied. Select fewer, or save them.</source>
        <translation>Mehr als %1 Zellen lassen sich nicht kopieren. Wählen Sie weniger aus oder speichern Sie sie.</translation>
    </message>
    <message>
        <source>Save Tensor</source>
        <translation>Tensor speichern</translation>
    </message>
    <message>
        <source>Save Slice</source>
        <translation>Slice speichern</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>größte</translation>
    </message>
    <message>
        <source>smallest</source>
        <translation>kleinste</translation>
    </message>
    <message>
        <source>of largest magnitude</source>
        <translation>betragsgrößte</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Outputs and inputs</source>
        <translation>Ausgaben und Eingaben</translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <translation>&amp;Auswerten</translation>
    </message>
    <message>
        <source>Evaluate &amp;Automatically</source>
        <translation>Auto&amp;matisch auswerten</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Evaluate whenever the selection, the step or an input changes</source>
        <translation>Auswerten, sobald sich die Auswahl, der Schritt oder eine Eingabe ändert</translation>
    </message>
    <message>
        <source>O&amp;verride Value…</source>
        <translation>&amp;Wert überschreiben…</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>Überschreiben…</translation>
    </message>
    <message>
        <source>Give this tensor a value of your own</source>
        <translation>Diesem Tensor einen eigenen Wert geben</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Keep this value, to see how another differs from it</source>
        <translation>Diesen Wert behalten, um zu sehen, wie ein anderer davon abweicht</translation>
    </message>
    <message>
        <source>Go to Fault</source>
        <translation>Zum Defekt</translation>
    </message>
    <message>
        <source>%1 (not at this step)</source>
        <translation>%1 (nicht in diesem Schritt)</translation>
    </message>
    <message>
        <source>Overridden: %1. &lt;a href=&quot;remove&quot;&gt;Remove&lt;/a&gt;</source>
        <translation>Überschrieben: %1. &lt;a href=&quot;remove&quot;&gt;Entfernen&lt;/a&gt;</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Select a node and press F5 to see its values. With nothing selected, F5 runs the whole model.</source>
        <translation>Wählen Sie einen Knoten und drücken Sie F5, um seine Werte zu sehen. Ohne Auswahl führt F5 das ganze Modell aus.</translation>
    </message>
    <message>
        <source>Press F5 to evaluate the selection. Only its ancestors run.</source>
        <translation>F5 wertet die Auswahl aus. Nur ihre Vorgänger laufen.</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>nodes run: %1</source>
        <translation>ausgeführte Knoten: %1</translation>
    </message>
    <message>
        <source>sample inputs</source>
        <translation>Beispieleingaben</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>Dequantised</source>
        <translation>Dequantisiert</translation>
    </message>
    <message>
        <source>Iteration or call</source>
        <translation>Iteration oder Aufruf</translation>
    </message>
    <message>
        <source> of 0–%1</source>
        <translation> von 0–%1</translation>
    </message>
    <message>
        <source>Save the &amp;Recording Script…</source>
        <translation>Auf&amp;zeichnungsskript speichern…</translation>
    </message>
    <message>
        <source>Save the Script That Records ONNX Runtime or TensorFlow</source>
        <translation>Skript zum Aufzeichnen von ONNX Runtime oder TensorFlow speichern</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Close the group round the selection</source>
        <translation>Gruppe um die Auswahl schließen</translation>
    </message>
    <message>
        <source>Sample models</source>
        <translation>Beispielmodelle</translation>
    </message>
    <message>
        <source>a shape of %1 axes is past the limit of %2</source>
        <translation>eine Shape mit %1 Achsen überschreitet die Grenze von %2</translation>
    </message>
    <message>
        <source>not equal, but perhaps folded with other weights</source>
        <translation>nicht gleich, aber vielleicht mit anderen Gewichten verrechnet</translation>
    </message>
    <message>
        <source>%1, as converted</source>
        <translation>%1, nach der Konvertierung</translation>
    </message>
    <message>
        <source>weight %1 of %2, as converted</source>
        <translation>Gewicht %1 von %2, nach der Konvertierung</translation>
    </message>
    <message>
        <source>no sample can be made for “%1”: %2</source>
        <translation>für „%1“ lassen sich keine Beispieldaten erzeugen: %2</translation>
    </message>
    <message>
        <source>it has more than %1 nodes, with each call counted as its body, which is the limit</source>
        <translation>es hat mehr als die zulässigen %1 Knoten, wenn jeder Aufruf als sein Rumpf zählt</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Shapes</translation>
    </message>
    <message>
        <source>a score is NaN or infinite</source>
        <translation>ein Score ist NaN oder unendlich</translation>
    </message>
    <message>
        <source>a sequence cannot have %1 steps, since there are scores for %2</source>
        <translation>eine Sequenz kann nicht %1 Schritte haben, da es Scores für %2 gibt</translation>
    </message>
    <message>
        <source>%1 paths are asked for, but there are only %2</source>
        <translation>%1 Pfade werden verlangt, aber es gibt nur %2</translation>
    </message>
    <message>
        <source>The most likely sequences of labels that a beam search finds, each as a sparse matrix.</source>
        <translation>Die wahrscheinlichsten Label-Folgen einer Beam-Suche, jede als dünnbesetzte Matrix.</translation>
    </message>
    <message>
        <source>The gradient of %1.</source>
        <translation>Der Gradient von %1.</translation>
    </message>
    <message>
        <source>The axes over which the gradients of two broadcast operands are summed.</source>
        <translation>Die Achsen, über die die Gradienten zweier per Broadcast verbundener Operanden summiert werden.</translation>
    </message>
    <message>
        <source>The numbers that quantised integers stand for, given their range.</source>
        <translation>Die Zahlen, für die quantisierte Ganzzahlen bei gegebenem Wertebereich stehen.</translation>
    </message>
    <message>
        <source>Replaces the given rows.</source>
        <translation>Ersetzt die angegebenen Zeilen.</translation>
    </message>
    <message>
        <source>Adds to the given rows.</source>
        <translation>Addiert zu den angegebenen Zeilen.</translation>
    </message>
    <message>
        <source>Subtracts from the given rows.</source>
        <translation>Subtrahiert von den angegebenen Zeilen.</translation>
    </message>
    <message>
        <source>the block is larger than %1</source>
        <translation>der Block ist größer als %1</translation>
    </message>
    <message>
        <source>The block with a given size whose corner is nearest to a given one.</source>
        <translation>Der Block gegebener Größe, dessen Ecke der angegebenen am nächsten liegt.</translation>
    </message>
    <message>
        <source>Replaces the block whose corner is nearest to a given one.</source>
        <translation>Ersetzt den Block, dessen Ecke der angegebenen am nächsten liegt.</translation>
    </message>
    <message>
        <source>The position of the CPU in a list of devices, or the length of that list.</source>
        <translation>Die Position der CPU in einer Geräteliste, sonst die Länge dieser Liste.</translation>
    </message>
    <message>
        <source>Joins the strings of each segment.</source>
        <translation>Verbindet die Strings jedes Segments.</translation>
    </message>
    <message>
        <source>%1: its mapping was not applied: %2</source>
        <translation>%1: Die Zuordnung wurde nicht angewendet: %2</translation>
    </message>
    <message>
        <source>it has more than %1 nodes, weights and other parts, which is the limit</source>
        <translation>es hat mehr als die zulässigen %1 Knoten, Gewichte und sonstigen Teile</translation>
    </message>
    <message>
        <source>taking line %1 as numbers, although it may be a heading that counts the columns</source>
        <translation>Zeile %1 gilt als Zahlen, obwohl sie eine Kopfzeile mit Spaltennummern sein könnte</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the memory limit of %1 MiB</source>
        <translation>entpackt überschreitet es die Speichergrenze von %1 MiB</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Overrides are not applied in a comparison.</source>
        <translation>Überschriebene Werte gelten in einem Vergleich nicht.</translation>
    </message>
    <message>
        <source>Own error %1, total error %2: %3.</source>
        <translation>Eigener Fehler %1, Gesamtfehler %2: %3.</translation>
    </message>
    <message>
        <source>Own error %1, total error %2. On the same operands, %3.</source>
        <translation>Eigener Fehler %1, Gesamtfehler %2. Bei gleichen Operanden: %3.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>In %1: %2.</translation>
    </message>
    <message>
        <source>%1 outputs</source>
        <translation>%1 Ausgaben</translation>
    </message>
    <message>
        <source>%1 far inputs</source>
        <translation>%1 ferne Eingaben</translation>
    </message>
    <message>
        <source>%1 far uses</source>
        <translation>%1 ferne Verwendungen</translation>
    </message>
    <message>
        <source>waits for %1 nodes</source>
        <translation>wartet auf %1 Knoten</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 Knoten</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 nodes, %2 weights</source>
        <translation>%1 Knoten, %2 Gewichte</translation>
    </message>
    <message>
        <source>The model ran, and yields no value.</source>
        <translation>Das Modell ist gelaufen und liefert keinen Wert.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>&amp;Kept values:</source>
        <translation>&amp;Behaltene Werte:</translation>
    </message>
    <message>
        <source>For the runs of one model, and for a comparison. What does not fit is computed again.</source>
        <translation>Für die Läufe eines Modells und für einen Vergleich. Was nicht hineinpasst, wird neu berechnet.</translation>
    </message>
    <message>
        <source>&amp;Largest tensor:</source>
        <translation>&amp;Größter Tensor:</translation>
    </message>
    <message>
        <source>A node whose result would be larger fails before it takes the memory.</source>
        <translation>Ein Knoten mit größerem Ergebnis schlägt fehl, bevor er den Speicher belegt.</translation>
    </message>
    <message>
        <source>&amp;Memory…</source>
        <translation>S&amp;peicher…</translation>
    </message>
    <message>
        <source>By op</source>
        <translation>Nach Op</translation>
    </message>
    <message>
        <source>channel&apos;s min</source>
        <translation>Min. des Kanals</translation>
    </message>
    <message>
        <source>max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Scale each</source>
        <translation>Einzeln skalieren</translation>
    </message>
    <message>
        <source>Show three channels as one image in colour</source>
        <translation>Drei Kanäle als ein Farbbild zeigen</translation>
    </message>
    <message>
        <source>Give each channel the whole range of colours</source>
        <translation>Jedem Kanal die ganze Farbskala geben</translation>
    </message>
    <message>
        <source>This value (%1) holds no tensor.</source>
        <translation>Dieser Wert (%1) enthält keinen Tensor.</translation>
    </message>
    <message>
        <source>P&amp;in Value</source>
        <translation>Wert an&amp;heften</translation>
    </message>
    <message>
        <source>Multiplies by a constant.</source>
        <translation>Multipliziert mit einer Konstanten.</translation>
    </message>
    <message>
        <source>Multiplies by alpha and adds beta.</source>
        <translation>Multipliziert mit alpha und addiert beta.</translation>
    </message>
    <message>
        <source>Multiplies an NCHW image by a constant and adds a bias to each channel.</source>
        <translation>Multipliziert ein NCHW-Bild mit einer Konstanten und addiert zu jedem Kanal einen Bias.</translation>
    </message>
    <message>
        <source>Keeps what is above alpha, and makes the rest zero.</source>
        <translation>Behält, was über alpha liegt, und setzt den Rest auf null.</translation>
    </message>
    <message>
        <source>%1 cannot be mapped to %2, which opset %3 does not have</source>
        <translation>%1 lässt sich nicht %2 zuordnen, da es diese Op in Opset %3 nicht gibt</translation>
    </message>
    <message>
        <source>%1 cannot be mapped to %2, which opscope does not know; did you mean %3?</source>
        <translation>%1 lässt sich nicht %2 zuordnen, da opscope diese Op nicht kennt; meinten Sie %3?</translation>
    </message>
    <message>
        <source>the string cannot be decoded as %1: %2</source>
        <translation>die Zeichenkette lässt sich nicht als %1 dekodieren: %2</translation>
    </message>
    <message>
        <source>a JPEG file has no fourth channel</source>
        <translation>eine JPEG-Datei hat keinen vierten Kanal</translation>
    </message>
    <message>
        <source>a picture of under 8 pixels a side cannot be shrunk while it is decoded</source>
        <translation>ein Bild mit weniger als 8 Pixeln Seitenlänge lässt sich beim Dekodieren nicht verkleinern</translation>
    </message>
    <message>
        <source>the string is no JPEG or PNG file; give the input such a file</source>
        <translation>die Zeichenkette ist keine JPEG- oder PNG-Datei; geben Sie der Eingabe eine solche Datei</translation>
    </message>
    <message>
        <source>the string is no whole WAV file of 16-bit PCM; give the input such a file</source>
        <translation>die Zeichenkette ist keine vollständige WAV-Datei mit 16-Bit-PCM; geben Sie der Eingabe eine solche Datei</translation>
    </message>
    <message>
        <source>The pixels of a JPEG or PNG file.</source>
        <translation>Die Pixel einer JPEG- oder PNG-Datei.</translation>
    </message>
    <message>
        <source>The samples of a WAV file, and their rate.</source>
        <translation>Die Abtastwerte einer WAV-Datei und ihre Rate.</translation>
    </message>
    <message>
        <source>a string is not in web-safe Base64, which has “-” and “_” for “+” and “/”</source>
        <translation>eine Zeichenkette ist kein URL-sicheres Base64, das „-“ und „_“ statt „+“ und „/“ verwendet</translation>
    </message>
    <message>
        <source>a field without quotes holds a quote or a line break</source>
        <translation>ein Feld ohne Anführungszeichen enthält ein Anführungszeichen oder einen Zeilenumbruch</translation>
    </message>
    <message>
        <source>a quoted field does not end with a quote before its delimiter</source>
        <translation>ein Feld in Anführungszeichen endet vor seinem Trennzeichen nicht mit einem Anführungszeichen</translation>
    </message>
    <message>
        <source>record %1 has %2 fields, not %3</source>
        <translation>Datensatz %1 hat %2 Felder statt %3</translation>
    </message>
    <message>
        <source>record %1 lacks field %2, which has no default</source>
        <translation>in Datensatz %1 fehlt Feld %2, das keinen Standardwert hat</translation>
    </message>
    <message>
        <source>Writes bytes in web-safe Base64.</source>
        <translation>Schreibt Bytes als URL-sicheres Base64.</translation>
    </message>
    <message>
        <source>Reads bytes from web-safe Base64.</source>
        <translation>Liest Bytes aus URL-sicherem Base64.</translation>
    </message>
    <message>
        <source>The columns of comma-separated records.</source>
        <translation>Die Spalten kommagetrennter Datensätze.</translation>
    </message>
    <message>
        <source>Nodes that do not convert to ONNX</source>
        <translation>Knoten, die sich nicht nach ONNX konvertieren lassen</translation>
    </message>
    <message>
        <source>Checking the conversion</source>
        <translation>Konvertierung wird geprüft</translation>
    </message>
    <message>
        <source>Show Passes That &amp;Change Nothing</source>
        <translation>Passes &amp;ohne Wirkung anzeigen</translation>
    </message>
    <message>
        <source>The file states no shape for “%1”, so its sample is a scalar. You can set the shape under Inputs.</source>
        <translation>Die Datei gibt für „%1“ keine Shape an, daher ist das Beispiel ein Skalar. Sie können die Shape unter „Eingaben“ setzen.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>If it is not set, it is %1.</source>
        <translation>Ist es nicht gesetzt, gilt %1.</translation>
    </message>
    <message>
        <source>%1 holds the weights of an open model, and so will not be overwritten</source>
        <translation>%1 enthält die Gewichte eines geöffneten Modells und wird deshalb nicht überschrieben</translation>
    </message>
    <message>
        <source>%1 is read-only, and so will not be overwritten</source>
        <translation>%1 ist schreibgeschützt und wird deshalb nicht überschrieben</translation>
    </message>
    <message>
        <source>%1: it cannot be written: %2; it needs at least %3 bytes</source>
        <translation>%1: Die Datei kann nicht geschrieben werden: %2; sie braucht mindestens %3 Bytes</translation>
    </message>
    <message>
        <source>the models cannot be compared: no input of one is an input of the other, by name or by type</source>
        <translation>die Modelle lassen sich nicht vergleichen: Keine Eingabe des einen ist nach Name oder Typ eine Eingabe des anderen</translation>
    </message>
    <message>
        <source>opscope caps the scores and then masks them, as the standard says. ONNX Runtime masks first, so that masked keys keep some weight</source>
        <translation>opscope begrenzt die Scores und maskiert sie dann, wie es der Standard sagt. ONNX Runtime maskiert zuerst, sodass maskierte Keys etwas Gewicht behalten</translation>
    </message>
    <message>
        <source>for qk_matmul_output_mode 1, opscope gives the scores after the cap and before the mask. ONNX Runtime gives them after the mask and before the cap</source>
        <translation>bei qk_matmul_output_mode 1 liefert opscope die Scores nach der Begrenzung und vor der Maske. ONNX Runtime liefert sie nach der Maske und vor der Begrenzung</translation>
    </message>
    <message>
        <source>for qk_matmul_output_mode 0, opscope and ONNX Runtime give the scores before the cap. ONNX&apos;s reference gives them after it</source>
        <translation>bei qk_matmul_output_mode 0 liefern opscope und ONNX Runtime die Scores vor der Begrenzung. Die ONNX-Referenz liefert sie danach</translation>
    </message>
    <message>
        <source>every key of a query is masked. opscope gives NaN there, as ONNX&apos;s reference does; a runtime may give zeros or the mean of the values</source>
        <translation>alle Keys einer Query sind maskiert. opscope liefert dort wie die ONNX-Referenz NaN; eine Runtime kann Nullen oder den Mittelwert der Werte liefern</translation>
    </message>
    <message>
        <source>a backward slice that ends at %1 is empty by the standard and in opscope. ONNX Runtime goes on to the first element</source>
        <translation>ein rückwärts laufender Slice, der bei %1 endet, ist laut Standard und in opscope leer. ONNX Runtime läuft bis zum ersten Element weiter</translation>
    </message>
    <message>
        <source>the tensor is empty, and ONNX Runtime then passes over an axis that counts from the back</source>
        <translation>der Tensor ist leer, und ONNX Runtime übergeht dann eine von hinten gezählte Achse</translation>
    </message>
    <message>
        <source>the mean of nothing is NaN in opscope, and 0 in ONNX Runtime</source>
        <translation>der Mittelwert von nichts ist in opscope NaN und in ONNX Runtime 0</translation>
    </message>
    <message>
        <source>a sequence has length 0. Its last states are zero in opscope; the standard is silent, and a runtime may give the initial ones</source>
        <translation>eine Sequenz hat die Länge 0. Ihre letzten Zustände sind in opscope null; der Standard schweigt dazu, und eine Runtime kann die Anfangszustände liefern</translation>
    </message>
    <message>
        <source>opscope divides in float16 and rounds to the nearest level, as the standard says. For float16, ONNX Runtime often gives the level next to it</source>
        <translation>opscope dividiert in float16 und rundet zur nächsten Stufe, wie es der Standard sagt. Für float16 liefert ONNX Runtime oft die Nachbarstufe</translation>
    </message>
    <message>
        <source>an infinity becomes the largest %1 in opscope and ONNX Runtime. Before opset 24, the standard makes it NaN</source>
        <translation>Unendlich wird in opscope und ONNX Runtime zum größten %1. Vor Opset 24 macht der Standard NaN daraus</translation>
    </message>
    <message>
        <source>it has no condition input, so the standard ignores its body&apos;s condition. opscope and ONNX Runtime obey it</source>
        <translation>er hat keine Bedingungseingabe, daher ignoriert der Standard die Bedingung seines Rumpfs. opscope und ONNX Runtime befolgen sie</translation>
    </message>
    <message>
        <source>with a seed, opscope draws the same numbers in every iteration. ONNX Runtime draws new ones</source>
        <translation>mit einem Seed zieht opscope in jeder Iteration dieselben Zahlen. ONNX Runtime zieht neue</translation>
    </message>
    <message>
        <source>post_transform 1 is the softmax and 2 the logistic function, by the standard and in opscope. ONNX Runtime swaps them</source>
        <translation>post_transform 1 ist laut Standard und in opscope Softmax und 2 die logistische Funktion. ONNX Runtime vertauscht beide</translation>
    </message>
    <message>
        <source>opscope applies post_transform to a single score, as the standard says. ONNX Runtime skips it</source>
        <translation>opscope wendet post_transform auch auf einen einzelnen Score an, wie es der Standard sagt. ONNX Runtime lässt es aus</translation>
    </message>
    <message>
        <source>the list of axes is empty. opscope and ONNX&apos;s reference remove no axis; ONNX Runtime removes all of size 1</source>
        <translation>die Liste der Achsen ist leer. opscope und die ONNX-Referenz entfernen keine Achse; ONNX Runtime entfernt alle der Größe 1</translation>
    </message>
    <message>
        <source>opscope and ONNX Runtime take the largest weighted corner of any sample. Other runtimes take the largest interpolated sample</source>
        <translation>opscope und ONNX Runtime nehmen die größte gewichtete Ecke aller Abtastpunkte. Andere Runtimes nehmen den größten interpolierten Abtastwert</translation>
    </message>
    <message>
        <source>a window holds a NaN. opscope gives NaN; ONNX Runtime may pass over it</source>
        <translation>ein Fenster enthält ein NaN. opscope liefert NaN; ONNX Runtime kann es übergehen</translation>
    </message>
    <message>
        <source>the last window goes past the padding. opscope counts nothing there, as PyTorch does; before opset 19, ONNX Runtime divides by the whole window</source>
        <translation>das letzte Fenster reicht über das Padding hinaus. opscope zählt dort wie PyTorch nichts; vor Opset 19 teilt ONNX Runtime durch das ganze Fenster</translation>
    </message>
    <message>
        <source>opscope counts each axis&apos;s own padding. From opset 19, ONNX Runtime takes another axis&apos;s for the end of an axis, and divides by another number</source>
        <translation>opscope zählt das Padding jeder Achse selbst. Ab Opset 19 nimmt ONNX Runtime für das Ende einer Achse das einer anderen und teilt durch eine andere Zahl</translation>
    </message>
    <message>
        <source>ONNX Runtime counts the indices within output_shape. ONNX&apos;s reference counts within the shape that the attributes imply, and pads; opscope does so if no pool of output_shape gives them</source>
        <translation>ONNX Runtime zählt die Indizes innerhalb von output_shape. Die ONNX-Referenz zählt in der Shape, die aus den Attributen folgt, und füllt auf; opscope tut das, wenn kein Pooling von output_shape sie ergibt</translation>
    </message>
    <message>
        <source>%1 times %2 is %3 in float32, as in opscope and ONNX Runtime. ONNX&apos;s shape inference and its reference get one less</source>
        <translation>%1 mal %2 ist in float32 %3, wie in opscope und ONNX Runtime. Die Shape-Inferenz von ONNX und die Referenz erhalten eins weniger</translation>
    </message>
    <message>
        <source>opscope aligns the corners of the fractional size, as this test of ONNX&apos;s means. ONNX Runtime aligns those of the rounded size</source>
        <translation>opscope richtet die Ecken an der gebrochenen Größe aus, wie es dieser ONNX-Test meint. ONNX Runtime richtet sie an der gerundeten Größe aus</translation>
    </message>
    <message>
        <source>opscope, ONNX Runtime and PyTorch align the corners of the rounded size. ONNX&apos;s reference aligns those of the fractional size</source>
        <translation>opscope, ONNX Runtime und PyTorch richten die Ecken an der gerundeten Größe aus. Die ONNX-Referenz richtet sie an der gebrochenen Größe aus</translation>
    </message>
    <message>
        <source>for a size of 1, opscope and ONNX Runtime read coordinate 0. ONNX&apos;s reference reads -0.5, and PyTorch the middle</source>
        <translation>bei der Größe 1 lesen opscope und ONNX Runtime die Koordinate 0. Die ONNX-Referenz liest -0.5 und PyTorch die Mitte</translation>
    </message>
    <message>
        <source>a position is a tie between two elements. opscope and ONNX Runtime decide it in float32; ONNX&apos;s reference, in float64, picks the other</source>
        <translation>eine Position liegt genau zwischen zwei Elementen. opscope und ONNX Runtime entscheiden in float32; die ONNX-Referenz wählt in float64 das andere</translation>
    </message>
    <message>
        <source>opscope rounds interpolated integers to the nearest, as ONNX&apos;s reference does. ONNX Runtime rounds them towards zero</source>
        <translation>opscope rundet interpolierte Ganzzahlen wie die ONNX-Referenz zur nächsten. ONNX Runtime rundet sie zur Null hin</translation>
    </message>
    <message>
        <source>the result has the size of the input. opscope resamples it, as the standard says; ONNX Runtime copies it</source>
        <translation>das Ergebnis hat die Größe der Eingabe. opscope tastet sie neu ab, wie es der Standard sagt; ONNX Runtime kopiert sie</translation>
    </message>
    <message>
        <source>with SAME padding, opscope pads for the dilated window, as the standard says. ONNX Runtime refuses such a convolution, and pads a pool as if it had no dilation</source>
        <translation>bei SAME-Padding füllt opscope für das dilatierte Fenster auf, wie es der Standard sagt. ONNX Runtime lehnt eine solche Faltung ab und füllt beim Pooling auf, als gäbe es keine Dilatation</translation>
    </message>
    <message>
        <source>the window is larger than the padded input. By the standard and in opscope the result is empty; ONNX Runtime may give one window, or fail</source>
        <translation>das Fenster ist größer als die aufgefüllte Eingabe. Laut Standard und in opscope ist das Ergebnis leer; ONNX Runtime kann ein Fenster liefern oder fehlschlagen</translation>
    </message>
    <message>
        <source>with SAME padding and a stride beyond the window, opscope starts at the first element. ONNX Runtime may start further in</source>
        <translation>bei SAME-Padding und einer Schrittweite über dem Fenster beginnt opscope beim ersten Element. ONNX Runtime kann weiter innen beginnen</translation>
    </message>
    <message>
        <source>with ceil_mode and VALID padding, opscope and ONNX Runtime round the size up. ONNX&apos;s reference rounds it down</source>
        <translation>bei ceil_mode und VALID-Padding runden opscope und ONNX Runtime die Größe auf. Die ONNX-Referenz rundet sie ab</translation>
    </message>
    <message>
        <source>with SAME padding and a stride beyond the window, opscope gives the input&apos;s size times the stride, as the standard says. ONNX Runtime gives less</source>
        <translation>bei SAME-Padding und einer Schrittweite über dem Fenster liefert opscope die Eingabegröße mal die Schrittweite, wie es der Standard sagt. ONNX Runtime liefert weniger</translation>
    </message>
    <message>
        <source>with SAME padding, opscope and ONNX Runtime give the input&apos;s size times the stride. ONNX&apos;s shape inference adds output_padding to that</source>
        <translation>bei SAME-Padding liefern opscope und ONNX Runtime die Eingabegröße mal die Schrittweite. Die Shape-Inferenz von ONNX addiert output_padding dazu</translation>
    </message>
    <message>
        <source>Nodes that compute the same as another are merged with it: %1</source>
        <translation>Knoten, die dasselbe wie ein anderer berechnen, werden mit ihm zusammengelegt: %1</translation>
    </message>
    <message>
        <source>Asserts that will run whatever becomes of the nodes that wait for them: %1</source>
        <translation>Asserts, die unabhängig von den auf sie wartenden Knoten ausgeführt werden: %1</translation>
    </message>
    <message>
        <source>The asserts are removed with their subgraphs, %1 nodes in all</source>
        <translation>Die Asserts werden mit ihren Teilgraphen entfernt, insgesamt %1 Knoten</translation>
    </message>
    <message>
        <source>the dimension “%1” is %2 in “%3” but %4 in “%5”; the shapes that are shown before a run take it to be one size</source>
        <translation>die Dimension „%1“ ist %2 in „%3“, aber %4 in „%5“; die vor einem Lauf gezeigten Shapes nehmen dafür eine einzige Größe an</translation>
    </message>
    <message>
        <source>Inputs of “%1” that were only passed on: %2</source>
        <translation>Eingaben von „%1“, die nur weitergereicht wurden: %2</translation>
    </message>
    <message>
        <source>the weights would go to %1, which another model may use; remove that file, or choose another name</source>
        <translation>die Gewichte kämen nach %1, das ein anderes Modell verwenden könnte; entfernen Sie diese Datei oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>it has more than %1 strings, which is the limit</source>
        <translation>die Datei hat mehr als %1 Zeichenketten; das ist die Grenze</translation>
    </message>
    <message>
        <source>the archive is truncated or damaged: %1</source>
        <translation>das Archiv ist abgeschnitten oder beschädigt: %1</translation>
    </message>
    <message>
        <source>it holds several SavedModels; unpack it, and open one of them: %1</source>
        <translation>es enthält mehrere SavedModels; entpacken Sie es und öffnen Sie eines davon: %1</translation>
    </message>
    <message>
        <source>its “%1” of %2 bytes would take more than half of the room that is left in %3</source>
        <translation>sein „%1“ mit %2 Bytes würde mehr als die Hälfte des freien Platzes in %3 belegen</translation>
    </message>
    <message>
        <source>taking its commas as decimal ones</source>
        <translation>wobei die Kommas als Dezimalkommas gelten</translation>
    </message>
    <message>
        <source>line %1 is empty, and may be a gap or missing values; remove it, or write %2 in each cell</source>
        <translation>Zeile %1 ist leer und kann eine Lücke oder fehlende Werte bedeuten; entfernen Sie sie oder schreiben Sie %2 in jede Zelle</translation>
    </message>
    <message>
        <source>%1; it looks like %2</source>
        <translation>%1; es sieht aus wie %2</translation>
    </message>
    <message>
        <source>Nodes on which runtimes differ</source>
        <translation>Knoten, bei denen sich Runtimes unterscheiden</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of %1×%2</source>
        <translation>der Speicher reicht nicht für ein Bild von %1×%2</translation>
    </message>
    <message>
        <source>from 0 to %1</source>
        <translation>von 0 bis %1</translation>
    </message>
    <message>
        <source>a picture of %1×%2 is larger than the memory limit of %3 MiB</source>
        <translation>ein Bild von %1×%2 überschreitet die Speichergrenze von %3 MiB</translation>
    </message>
    <message>
        <source>it is truncated: the picture goes on past the end of its %1 bytes</source>
        <translation>die Datei ist abgeschnitten: Das Bild reicht über das Ende ihrer %1 Bytes hinaus</translation>
    </message>
    <message>
        <source>its pixels are floating-point numbers; save them as .npy</source>
        <translation>seine Pixel sind Gleitkommazahlen; speichern Sie sie als .npy</translation>
    </message>
    <message>
        <source>the colours under a TIFF file&apos;s transparency cannot be read; save it as PNG</source>
        <translation>die Farben unter der Transparenz einer TIFF-Datei lassen sich nicht lesen; speichern Sie sie als PNG</translation>
    </message>
    <message>
        <source>Draw samples from the next seed</source>
        <translation>Beispieldaten aus dem nächsten Seed ziehen</translation>
    </message>
    <message>
        <source>New Samples</source>
        <translation>Neue Beispieldaten</translation>
    </message>
    <message>
        <source>Replace the values that you gave the inputs with samples?</source>
        <translation>Die Werte, die Sie den Eingaben gegeben haben, durch Beispieldaten ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace Them</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Keep Them</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>%1: the converted model draws other random numbers than %2, even with a seed</source>
        <translation>%1: Das konvertierte Modell zieht andere Zufallszahlen als %2, auch mit einem Seed</translation>
    </message>
    <message>
        <source>the output “%1” is written with rank %2, which it has for the given inputs</source>
        <translation>die Ausgabe „%1“ wird mit Rang %2 geschrieben, den sie für die angegebenen Eingaben hat</translation>
    </message>
    <message>
        <source>Assert</source>
        <translation>Assert</translation>
    </message>
    <message>
        <source>%1, which turns %2 into %3</source>
        <translation>%1; dadurch wird aus %2 %3</translation>
    </message>
    <message>
        <source>the model has no outputs, and %1 needs one</source>
        <translation>das Modell hat keine Ausgaben, und %1 braucht eine</translation>
    </message>
    <message>
        <source>nodes that could not be converted to %1: %2
  %3</source>
        <translation>Knoten, die sich nicht nach %1 konvertieren ließen: %2
  %3</translation>
    </message>
    <message>
        <source>the attribute “%1” is ignored, as %2 ignores one that it does not know. It may be from a newer version</source>
        <translation>das Attribut „%1“ wird ignoriert, so wie %2 ein unbekanntes ignoriert. Es stammt vielleicht aus einer neueren Version</translation>
    </message>
    <message>
        <source>%1 keeps channels in blocks whose size the file does not state; have ONNX Runtime save the model at the level ORT_ENABLE_EXTENDED</source>
        <translation>%1 hält Kanäle in Blöcken, deren Größe die Datei nicht nennt; lassen Sie ONNX Runtime das Modell auf der Stufe ORT_ENABLE_EXTENDED speichern</translation>
    </message>
    <message>
        <source>the border and the size do not fit an image of %1</source>
        <translation>Rand und Größe passen nicht zu einem Bild von %1</translation>
    </message>
    <message>
        <source>alpha × tanh(beta × x).</source>
        <translation>alpha × tanh(beta × x).</translation>
    </message>
    <message>
        <source>alpha × softplus(beta × x).</source>
        <translation>alpha × softplus(beta × x).</translation>
    </message>
    <message>
        <source>Cuts a border off an NCHW image, or a window of a given size out of it.</source>
        <translation>Schneidet von einem NCHW-Bild einen Rand ab oder ein Fenster gegebener Größe heraus.</translation>
    </message>
    <message>
        <source>The forerunner of Slice with its bounds as inputs.</source>
        <translation>Der Vorläufer von Slice, mit den Grenzen als Eingaben.</translation>
    </message>
    <message>
        <source>past_sequence_length is supported only for one token at a time, with cache_indirection</source>
        <translation>past_sequence_length wird nur für jeweils ein Token und mit cache_indirection unterstützt</translation>
    </message>
    <message>
        <source>%1 on quantised tensors.</source>
        <translation>%1 auf quantisierten Tensoren.</translation>
    </message>
    <message>
        <source>opscope makes the chosen experts&apos; weights add up to 1 although the attribute says not to, as ONNX Runtime does on a CPU</source>
        <translation>opscope normiert die Gewichte der gewählten Experten auf die Summe 1, obwohl das Attribut es anders sagt, so wie ONNX Runtime auf einer CPU</translation>
    </message>
    <message>
        <source>Sends each token through the k experts that its router scores highest, and mixes their results.</source>
        <translation>Schickt jedes Token durch die k Experten, die sein Router am höchsten bewertet, und mischt deren Ergebnisse.</translation>
    </message>
    <message>
        <source>A mixture of experts whose weights are quantised.</source>
        <translation>Eine Mischung von Experten mit quantisierten Gewichten.</translation>
    </message>
    <message>
        <source>the input is %1 and the scale %2. ONNX Runtime takes that only before opset 17, and gives the scale&apos;s type</source>
        <translation>die Eingabe ist %1 und die Skala %2. ONNX Runtime nimmt das nur vor Opset 17 an und liefert den Typ der Skala</translation>
    </message>
    <message>
        <source>A matrix product with weights in one of the 4-bit formats of bitsandbytes.</source>
        <translation>Ein Matrixprodukt mit Gewichten in einem der 4-Bit-Formate von bitsandbytes.</translation>
    </message>
    <message>
        <source>Picks from a table that is quantised block by block, and gives floats.</source>
        <translation>Wählt aus einer blockweise quantisierten Tabelle und liefert Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>each of its tensors must come with a scale and a zero point</source>
        <translation>zu jedem seiner Tensoren gehören eine Skala und ein Nullpunkt</translation>
    </message>
    <message>
        <source>MaxPool with the channels last.</source>
        <translation>MaxPool mit den Kanälen zuletzt.</translation>
    </message>
    <message>
        <source>The standard&apos;s op, with the integer types of opset 21 in an older file.</source>
        <translation>Der Operator des Standards, mit den Ganzzahltypen von Opset 21 in einer älteren Datei.</translation>
    </message>
    <message>
        <source>An LSTM with quantised weights, which quantises its input and its state by their own ranges.</source>
        <translation>Ein LSTM mit quantisierten Gewichten, das Eingabe und Zustand nach deren eigenen Wertebereichen quantisiert.</translation>
    </message>
    <message>
        <source>it has both pads and auto_pad, which the standard forbids. opscope and ONNX Runtime go by auto_pad</source>
        <translation>er hat sowohl pads als auch auto_pad, was der Standard verbietet. opscope und ONNX Runtime richten sich nach auto_pad</translation>
    </message>
    <message>
        <source>it returns more than the states of its %1</source>
        <translation>er liefert mehr als die Zustände seines %1</translation>
    </message>
    <message>
        <source>Loop becomes %1</source>
        <translation>Loop wird zu %1</translation>
    </message>
    <message>
        <source>%1 loses the pads that auto_pad overrules</source>
        <translation>%1 verliert die pads, die auto_pad außer Kraft setzt</translation>
    </message>
    <message>
        <source>Constants that equal another are merged with it: %1</source>
        <translation>Konstanten, die einer anderen gleichen, werden mit ihr zusammengelegt: %1</translation>
    </message>
    <message>
        <source>its axis is %1, and not a scalar. TensorFlow takes any tensor of one element</source>
        <translation>seine Achse ist %1 und kein Skalar. TensorFlow nimmt jeden Tensor mit einem Element an</translation>
    </message>
    <message>
        <source>ONNX cannot hash strings</source>
        <translation>ONNX kann Zeichenketten nicht hashen</translation>
    </message>
    <message>
        <source>ONNX cannot say how many digits a number is written with</source>
        <translation>ONNX kann nicht angeben, mit wie vielen Stellen eine Zahl geschrieben wird</translation>
    </message>
    <message>
        <source>ONNX cannot cut a string within a character</source>
        <translation>ONNX kann eine Zeichenkette nicht innerhalb eines Zeichens teilen</translation>
    </message>
    <message>
        <source>%1 fails whenever its branch is taken: %2</source>
        <translation>%1 schlägt fehl, sobald sein Zweig genommen wird: %2</translation>
    </message>
    <message>
        <source>“%1” can no longer be fed: ONNX has no input whose default is computed</source>
        <translation>„%1“ lässt sich nicht mehr einspeisen: ONNX kennt keine Eingabe mit berechnetem Vorgabewert</translation>
    </message>
    <message>
        <source>“%1” is not an input, so nothing can be fed back to it</source>
        <translation>„%1“ ist keine Eingabe, daher lässt sich nichts dorthin zurückführen</translation>
    </message>
    <message>
        <source>the model has no output “%1” that is a tensor</source>
        <translation>das Modell hat keine Ausgabe „%1“, die ein Tensor ist</translation>
    </message>
    <message>
        <source>“%1” with ones</source>
        <translation>„%1“ mit Einsen</translation>
    </message>
    <message>
        <source>“%1” by counting</source>
        <translation>„%1“ durch Zählen</translation>
    </message>
    <message>
        <source>“%1” with zeros</source>
        <translation>„%1“ mit Nullen</translation>
    </message>
    <message>
        <source>an empty cache (inputs: %1)</source>
        <translation>ein leerer Cache (Eingaben: %1)</translation>
    </message>
    <message>
        <source>filled in to suit “%1”: %2</source>
        <translation>passend zu „%1“ ergänzt: %2</translation>
    </message>
    <message>
        <source>outputs fed back: %1</source>
        <translation>zurückgeführte Ausgaben: %1</translation>
    </message>
    <message>
        <source>“logits” is %1, which holds no scores for the next token</source>
        <translation>„logits“ ist %1 und enthält keine Werte für das nächste Token</translation>
    </message>
    <message>
        <source>the likeliest next token is %1</source>
        <translation>das wahrscheinlichste nächste Token ist %1</translation>
    </message>
    <message>
        <source>there is no next turn, as no output is fed back and no input is a sound</source>
        <translation>es gibt keine nächste Runde, da keine Ausgabe zurückgeführt wird und keine Eingabe eine Tonaufnahme ist</translation>
    </message>
    <message>
        <source>the model imports no opset for the domain “%1”; as in ONNX Runtime, the newest counts</source>
        <translation>das Modell importiert kein Opset für die Domäne „%1“; wie in ONNX Runtime gilt das neueste</translation>
    </message>
    <message>
        <source>it is stored as %1, and reshaped as it is restored</source>
        <translation>sie ist als %1 gespeichert und wird beim Wiederherstellen umgeformt</translation>
    </message>
    <message>
        <source>it is not an .npy, .npz, ONNX .pb or CSV file, nor a picture or a sound by its name</source>
        <translation>es ist keine .npy-, .npz-, ONNX-.pb- oder CSV-Datei und dem Namen nach weder Bild noch Ton</translation>
    </message>
    <message>
        <source>%1 is no signal of one channel or of the file&apos;s %2; a spectrogram must be given as a tensor</source>
        <translation>%1 ist kein Signal mit einem Kanal oder den %2 der Datei; ein Spektrogramm muss als Tensor gegeben werden</translation>
    </message>
    <message>
        <source>it cannot be read as sound: %1</source>
        <translation>es lässt sich nicht als Ton lesen: %1</translation>
    </message>
    <message>
        <source>it cannot be resampled from %1 to %2 Hz: %3</source>
        <translation>es lässt sich nicht von %1 auf %2 Hz umrechnen: %3</translation>
    </message>
    <message>
        <source>sound is given as floats, but %1 is wanted</source>
        <translation>Ton wird als Gleitkommazahlen gegeben, verlangt ist aber %1</translation>
    </message>
    <message>
        <source>the rate must be from 1 to %1 Hz, and the window positive</source>
        <translation>die Abtastrate muss zwischen 1 und %1 Hz liegen und das Fenster positiv sein</translation>
    </message>
    <message>
        <source>it is %1 s long, and has no sound at %2 s</source>
        <translation>es ist %1 s lang und hat bei %2 s keinen Ton</translation>
    </message>
    <message>
        <source>%1 cannot hold a window of %2 samples</source>
        <translation>%1 fasst kein Fenster von %2 Abtastwerten</translation>
    </message>
    <message>
        <source>%1 s to %2 s of a sound of %3 s was read at %4 Hz as %5</source>
        <translation>%1 s bis %2 s einer Aufnahme von %3 s wurden mit %4 Hz als %5 gelesen</translation>
    </message>
    <message>
        <source>resampled from %1 Hz</source>
        <translation>umgerechnet von %1 Hz</translation>
    </message>
    <message>
        <source>with its %1 channels averaged</source>
        <translation>als Mittel ihrer %1 Kanäle</translation>
    </message>
    <message>
        <source>with %1 zeros after its end</source>
        <translation>mit %1 Nullen nach ihrem Ende</translation>
    </message>
    <message>
        <source>Rate:</source>
        <translation>Abtastrate:</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Start:</source>
        <translation>Beginn:</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Window:</source>
        <translation>Fenster:</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Abtastwerte</translation>
    </message>
    <message>
        <source>As much as fits</source>
        <translation>So viel wie passt</translation>
    </message>
    <message>
        <source>At the next turn:</source>
        <translation>In der nächsten Runde:</translation>
    </message>
    <message>
        <source>No output feeds it</source>
        <translation>Keine Ausgabe speist sie</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Erhält %1</translation>
    </message>
    <message>
        <source>Tensors, pictures and sounds (*.npy *.npz *.pb *.csv *.tsv *.txt *.png *.webp *.tif *.tiff *.jpg *.jpeg *.bmp *.gif *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;All files (*)</source>
        <translation>Tensoren, Bilder und Ton (*.npy *.npz *.pb *.csv *.tsv *.txt *.png *.webp *.tif *.tiff *.jpg *.jpeg *.bmp *.gif *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>An .npy, .npz, ONNX .pb or CSV file, a picture or a sound.</source>
        <translation>Eine .npy-, .npz-, ONNX-.pb- oder CSV-Datei, ein Bild oder eine Tonaufnahme.</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 bei %2 s</translation>
    </message>
    <message>
        <source>last turn&apos;s %1</source>
        <translation>%1 der letzten Runde</translation>
    </message>
    <message>
        <source>filled in</source>
        <translation>ergänzt</translation>
    </message>
    <message>
        <source>Give the selected input a sample, a constant, typed values, a file, a picture or a sound</source>
        <translation>Der gewählten Eingabe ein Beispiel, eine Konstante, getippte Werte, eine Datei, ein Bild oder eine Tonaufnahme geben</translation>
    </message>
    <message>
        <source>Next T&amp;urn</source>
        <translation>Nächste R&amp;unde</translation>
    </message>
    <message>
        <source>Feed the outputs back, and go on to the next token or the next window of sound (Ctrl+G)</source>
        <translation>Die Ausgaben zurückführen und zum nächsten Token oder zum nächsten Fenster der Aufnahme gehen (Strg+G)</translation>
    </message>
    <message>
        <source>&amp;First Turn</source>
        <translation>Erste Run&amp;de</translation>
    </message>
    <message>
        <source>No value leaves these nodes on these inputs.</source>
        <translation>Bei diesen Eingaben verlässt kein Wert diese Knoten.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>Slice to zoom; double-click for the table</source>
        <translation>Ausschnitt zum Vergrößern; Doppelklick für die Tabelle</translation>
    </message>
    <message>
        <source>ONNX&apos;s LSTM does not quantise its state, and so gives slightly other numbers</source>
        <translation>das LSTM von ONNX quantisiert seinen Zustand nicht und liefert daher leicht andere Zahlen</translation>
    </message>
    <message>
        <source>A waveform needs an axis and finite numbers</source>
        <translation>Eine Wellenform braucht eine Achse und endliche Zahlen</translation>
    </message>
    <message>
        <source>nothing in the pattern makes %1</source>
        <translation>nichts im Muster erzeugt %1</translation>
    </message>
    <message>
        <source>the pattern lacks %1 before “%2”</source>
        <translation>dem Muster fehlt %1 vor „%2“</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>Writes a loop over a recurrent cell as RNN, GRU or LSTM, for which runtimes have fast kernels.</source>
        <translation>Schreibt eine Schleife über eine rekurrente Zelle als RNN, GRU oder LSTM, wofür Laufzeitumgebungen schnelle Kernel haben.</translation>
    </message>
    <message>
        <source>Gives loops trip counts and scan outputs, and removes unused results, so that they carry less.</source>
        <translation>Gibt Schleifen Durchlaufzahlen und Scan-Ausgaben und entfernt ungenutzte Ergebnisse, damit sie weniger mitführen.</translation>
    </message>
    <message>
        <source>Writes a convolution between SpaceToBatchND and its reverse as a dilated one, which copies nothing.</source>
        <translation>Schreibt eine Faltung zwischen SpaceToBatchND und seiner Umkehrung als dilatierte Faltung, die nichts kopiert.</translation>
    </message>
    <message>
        <source>Moves zero padding into the Conv after it, which saves a copy.</source>
        <translation>Verschiebt das Auffüllen mit Nullen in die folgende Conv, was eine Kopie spart.</translation>
    </message>
    <message>
        <source>Moves batch normalisation, scales and biases into the weights of the layer before them, where they cost nothing.</source>
        <translation>Verschiebt Batch-Normalisierung, Skalierungen und Bias in die Gewichte der Schicht davor, wo sie nichts kosten.</translation>
    </message>
    <message>
        <source>Works out shape arithmetic, with symbols for the open sizes, so that runtimes know shapes early.</source>
        <translation>Rechnet Formarithmetik aus, mit Symbolen für die offenen Größen, damit Laufzeitumgebungen die Formen früh kennen.</translation>
    </message>
    <message>
        <source>Makes one node of reshapes, casts, slices or pads in a row, which saves copies.</source>
        <translation>Macht aus aufeinanderfolgenden Reshapes, Casts, Slices oder Pads einen Knoten, was Kopien spart.</translation>
    </message>
    <message>
        <source>Removes casts, reshapes and arithmetic that change nothing and only cost time.</source>
        <translation>Entfernt Casts, Reshapes und Arithmetik, die nichts ändern und nur Zeit kosten.</translation>
    </message>
    <message>
        <source>Removes nodes that only pass a value on, since they hide patterns from later passes.</source>
        <translation>Entfernt Knoten, die einen Wert nur weiterreichen, da sie Muster vor späteren Pässen verbergen.</translation>
    </message>
    <message>
        <source>Brings old and non-standard ONNX ops to the target opset, since a file has only one.</source>
        <translation>Bringt alte und nicht standardisierte ONNX-Ops auf das Ziel-Opset, da eine Datei nur eines hat.</translation>
    </message>
    <message>
        <source>LayerNorm</source>
        <translation>LayerNorm</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>RMSNorm</source>
        <translation>RMSNorm</translation>
    </message>
    <message>
        <source>GroupNorm</source>
        <translation>GroupNorm</translation>
    </message>
    <message>
        <source>GELU</source>
        <translation>GELU</translation>
    </message>
    <message>
        <source>SiLU</source>
        <translation>SiLU</translation>
    </message>
    <message>
        <source>Swish</source>
        <translation>Swish</translation>
    </message>
    <message>
        <source>Hard swish</source>
        <translation>Hard-Swish</translation>
    </message>
    <message>
        <source>Mish</source>
        <translation>Mish</translation>
    </message>
    <message>
        <source>Rotary embedding</source>
        <translation>Rotary-Embedding</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>Embeddings</source>
        <translation>Embeddings</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Conv block</source>
        <translation>Conv-Block</translation>
    </message>
    <message>
        <source>ConvTranspose block</source>
        <translation>ConvTranspose-Block</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Resize</translation>
    </message>
    <message>
        <source>Squeeze-excite</source>
        <translation>Squeeze-Excite</translation>
    </message>
    <message>
        <source>LSTM cell</source>
        <translation>LSTM-Zelle</translation>
    </message>
    <message>
        <source>GRU cell</source>
        <translation>GRU-Zelle</translation>
    </message>
    <message>
        <source>Gated activation</source>
        <translation>Gated-Aktivierung</translation>
    </message>
    <message>
        <source>Dot-product attention</source>
        <translation>Skalarprodukt-Attention</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation>Feed-Forward</translation>
    </message>
    <message>
        <source>Transformer layer</source>
        <translation>Transformer-Schicht</translation>
    </message>
    <message>
        <source>Residual block</source>
        <translation>Residualblock</translation>
    </message>
    <message>
        <source>Removes the branches that a known condition does not take, as they never run.</source>
        <translation>Entfernt die Zweige, die eine bekannte Bedingung nicht nimmt, da sie nie laufen.</translation>
    </message>
    <message>
        <source>Turns TensorFlow&apos;s branches and loops into If and Loop, which is how ONNX says them.</source>
        <translation>Macht aus TensorFlows Zweigen und Schleifen If und Loop, wie ONNX sie ausdrückt.</translation>
    </message>
    <message>
        <source>Replaces TensorFlow&apos;s lists by tensors or sequences, which runtimes have.</source>
        <translation>Ersetzt TensorFlows Listen durch Tensoren oder Sequenzen, die Laufzeitumgebungen kennen.</translation>
    </message>
    <message>
        <source>Replaces TensorFlow&apos;s ops by those of ONNX that mean the same.</source>
        <translation>Ersetzt TensorFlows Ops durch die von ONNX, die dasselbe bedeuten.</translation>
    </message>
    <message>
        <source>Turns variables and constant tables into weights, and writes into data flow, since ONNX has no state.</source>
        <translation>Macht aus Variablen und konstanten Tabellen Gewichte und aus Schreibzugriffen Datenfluss, da ONNX keinen Zustand hat.</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Prepare %1</source>
        <translation>%1 vorbereiten</translation>
    </message>
    <message>
        <source>stride %1</source>
        <translation>Schrittweite %1</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 Kanäle</translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation>%1 Merkmale</translation>
    </message>
    <message>
        <source>Shapes and constants</source>
        <translation>Formen und Konstanten</translation>
    </message>
    <message>
        <source>Replaces ops by what your mappings say they mean, since no runtime knows them.</source>
        <translation>Ersetzt Ops durch das, was sie laut Ihren Zuordnungen bedeuten, da keine Laufzeitumgebung sie kennt.</translation>
    </message>
    <message>
        <source>Computes now what does not depend on the inputs, so that no run has to.</source>
        <translation>Berechnet jetzt, was nicht von den Eingaben abhängt, damit kein Lauf es tun muss.</translation>
    </message>
    <message>
        <source>Replaces calls of functions by their bodies, so that later passes see one graph.</source>
        <translation>Ersetzt Aufrufe von Funktionen durch ihre Rümpfe, damit spätere Pässe einen einzigen Graphen sehen.</translation>
    </message>
    <message>
        <source>Removes what no output needs, which makes the file smaller.</source>
        <translation>Entfernt, was keine Ausgabe braucht, wodurch die Datei kleiner wird.</translation>
    </message>
    <message>
        <source>Removes asserts, no-ops and needless control edges, which ONNX lacks, keeping the order of writes.</source>
        <translation>Entfernt Asserts, No-Ops und unnötige Steuerkanten, die ONNX nicht hat, und wahrt die Reihenfolge der Schreibzugriffe.</translation>
    </message>
    <message>
        <source>%1 constants become weights</source>
        <translation>%1 Konstanten werden zu Gewichten</translation>
    </message>
    <message>
        <source>With these inputs: %1</source>
        <translation>Mit diesen Eingaben: %1</translation>
    </message>
    <message>
        <source>Graphviz failed on %1 of the open groups; there, edges may run through boxes</source>
        <translation>Graphviz ist an %1 der offenen Gruppen gescheitert; dort können Kanten durch Kästen laufen</translation>
    </message>
    <message>
        <source>Fold Casts, &amp;Quantising and Work on Constants</source>
        <translation>Casts, &amp;Quantisierung und Arbeit an Konstanten einklappen</translation>
    </message>
    <message>
        <source>&amp;Left to Right</source>
        <translation>Von &amp;links nach rechts</translation>
    </message>
    <message>
        <source>%1, differs</source>
        <translation>%1, weicht ab</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>%1 more layers</source>
        <translation>%1 weitere Schichten</translation>
    </message>
    <message>
        <source>Its ops, attributes or weights&apos; shapes differ from those of most layers</source>
        <translation>Ihre Ops, Attribute oder Gewichtsformen weichen von denen der meisten Schichten ab</translation>
    </message>
    <message>
        <source>It holds a finding</source>
        <translation>Sie enthält einen Befund</translation>
    </message>
    <message>
        <source>The last run failed or made a NaN in it</source>
        <translation>Der letzte Lauf ist in ihr fehlgeschlagen oder hat ein NaN erzeugt</translation>
    </message>
    <message>
        <source>The current step changed it</source>
        <translation>Der aktuelle Schritt hat sie geändert</translation>
    </message>
    <message>
        <source>Click to show it; [ and ] go from layer to layer</source>
        <translation>Klicken zeigt sie; [ und ] gehen von Schicht zu Schicht</translation>
    </message>
    <message>
        <source>last turn&apos;s outputs</source>
        <translation>Ausgaben der letzten Runde</translation>
    </message>
    <message>
        <source>various</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>Short names of sizes</source>
        <translation>Kurznamen der Größen</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>%1 of several shapes</source>
        <translation>%1 in mehreren Formen</translation>
    </message>
    <message>
        <source>Notes in the file (%1)</source>
        <translation>Notizen in der Datei (%1)</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>The first of %L1 rewrites.</source>
        <translation>Die erste von %L1 Umformungen.</translation>
    </message>
    <message>
        <source>That is too many to draw here.</source>
        <translation>Das sind zu viele, um sie hier zu zeichnen.</translation>
    </message>
    <message>
        <source>%1, %2 rewrites</source>
        <translation>%1, %2 Umformungen</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1, %2-mal</translation>
    </message>
    <message>
        <source>For example: %1.</source>
        <translation>Zum Beispiel: %1.</translation>
    </message>
    <message>
        <source>Step &amp;Group by Group</source>
        <translation>&amp;Gruppenweise vorgehen</translation>
    </message>
    <message>
        <source>Let F7 and F8 go over a whole group of rewrites</source>
        <translation>F7 und F8 gehen über eine ganze Gruppe von Umformungen</translation>
    </message>
    <message>
        <source>Group Rewrites by &amp;Block</source>
        <translation>Umformungen nach &amp;Block gruppieren</translation>
    </message>
    <message>
        <source>The model as it was opened. Press F8 to begin.</source>
        <translation>Das Modell, wie es geöffnet wurde. Drücken Sie F8, um zu beginnen.</translation>
    </message>
    <message>
        <source>%1 rewritten</source>
        <translation>%1 umgeformt</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 folded</source>
        <translation>%1 gefaltet</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Outside the blocks</source>
        <translation>Außerhalb der Blöcke</translation>
    </message>
    <message>
        <source>%L1 nodes left as they are</source>
        <translation>%L1 Knoten bleiben, wie sie sind</translation>
    </message>
    <message>
        <source>Models and recordings (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel *.npz);;All files (*)</source>
        <translation>Modelle und Aufzeichnungen (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel *.npz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Clipped int8</source>
        <translation>Begrenztes int8</translation>
    </message>
    <message>
        <source>TensorFlow Lite, calibrated on dim pictures so that others clip</source>
        <translation>TensorFlow Lite, mit dunklen Bildern kalibriert, sodass andere begrenzt werden</translation>
    </message>
    <message>
        <source>Caffe block</source>
        <translation>Caffe-Block</translation>
    </message>
    <message>
        <source>Caffe, with layers that work in place and pooling that rounds up</source>
        <translation>Caffe, mit Schichten, die an Ort und Stelle rechnen, und aufrundendem Pooling</translation>
    </message>
    <message>
        <source>the sample cannot be unpacked to %1</source>
        <translation>das Beispiel lässt sich nicht nach %1 entpacken</translation>
    </message>
    <message>
        <source>%1, zero point %2</source>
        <translation>%1, Nullpunkt %2</translation>
    </message>
    <message>
        <source>scale of the result</source>
        <translation>Skalierung des Ergebnisses</translation>
    </message>
    <message>
        <source>scale of %1</source>
        <translation>Skalierung von %1</translation>
    </message>
    <message>
        <source>it needs a “min_size”, and a “max_size” for each or for none</source>
        <translation>er braucht ein „min_size“ und ein „max_size“ für jedes oder für keines</translation>
    </message>
    <message>
        <source>it has %1 boxes, but scores for %2</source>
        <translation>er hat %1 Boxen, aber Bewertungen für %2</translation>
    </message>
    <message>
        <source>its weights are missing; put the .caffemodel beside the network, or name it with --weights</source>
        <translation>seine Gewichte fehlen; legen Sie die .caffemodel-Datei neben das Netz oder nennen Sie sie mit --weights</translation>
    </message>
    <message>
        <source>a weight is %1, but must be %2</source>
        <translation>ein Gewicht ist %1, muss aber %2 sein</translation>
    </message>
    <message>
        <source>Replaces Caffe&apos;s layers by ONNX&apos;s ops.</source>
        <translation>Ersetzt die Schichten von Caffe durch Ops von ONNX.</translation>
    </message>
    <message>
        <source>it needs one coefficient for each input</source>
        <translation>er braucht für jede Eingabe einen Koeffizienten</translation>
    </message>
    <message>
        <source>its axes are out of range</source>
        <translation>seine Achsen liegen außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>it has more than %1 steps to write out</source>
        <translation>er hat mehr als %1 Schritte, die auszuschreiben wären</translation>
    </message>
    <message>
        <source>“%1” needs a valid number for each axis</source>
        <translation>„%1“ braucht für jede Achse eine gültige Zahl</translation>
    </message>
    <message>
        <source>its last window lies outside the picture</source>
        <translation>sein letztes Fenster liegt außerhalb des Bildes</translation>
    </message>
    <message>
        <source>it is still a %1 op</source>
        <translation>er ist noch eine Op von %1</translation>
    </message>
    <message>
        <source>%1 computes on real numbers, between DequantizeLinear and QuantizeLinear</source>
        <translation>%1 rechnet mit reellen Zahlen, zwischen DequantizeLinear und QuantizeLinear</translation>
    </message>
    <message>
        <source>Replaces TensorFlow Lite&apos;s ops by those of ONNX and TensorFlow.</source>
        <translation>Ersetzt die Ops von TensorFlow Lite durch solche von ONNX und TensorFlow.</translation>
    </message>
    <message>
        <source>its input must not be negative</source>
        <translation>seine Eingabe darf nicht negativ sein</translation>
    </message>
    <message>
        <source>it mixes quantised numbers with others</source>
        <translation>er mischt quantisierte Zahlen mit anderen</translation>
    </message>
    <message>
        <source>this op is not supported on such quantised numbers</source>
        <translation>diese Op wird für solche quantisierten Zahlen nicht unterstützt</translation>
    </message>
    <message>
        <source>“%1” must have one scale</source>
        <translation>„%1“ muss genau eine Skalierung haben</translation>
    </message>
    <message>
        <source>%1 scales do not fit %2</source>
        <translation>%1 Skalierungen passen nicht zu %2</translation>
    </message>
    <message>
        <source>%1 scales do not fit %2 channels</source>
        <translation>%1 Skalierungen passen nicht zu %2 Kanälen</translation>
    </message>
    <message>
        <source>with scales that are powers of two, the result must have the larger one</source>
        <translation>sind die Skalierungen Zweierpotenzen, muss das Ergebnis die größere haben</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>er teilt durch null</translation>
    </message>
    <message>
        <source>its inputs must have the scale and the zero point of its result</source>
        <translation>seine Eingaben müssen die Skalierung und den Nullpunkt seines Ergebnisses haben</translation>
    </message>
    <message>
        <source>the picture is empty</source>
        <translation>das Bild ist leer</translation>
    </message>
    <message>
        <source>the bias is %1, but there are %2 channels</source>
        <translation>der Bias ist %1, aber es gibt %2 Kanäle</translation>
    </message>
    <message>
        <source>its gates differ in size</source>
        <translation>seine Gatter sind verschieden groß</translation>
    </message>
    <message>
        <source>its input&apos;s scale, times beta, is too small</source>
        <translation>die Skalierung seiner Eingabe mal beta ist zu klein</translation>
    </message>
    <message>
        <source>its sum of exponentials overflows</source>
        <translation>seine Summe der Exponentialwerte läuft über</translation>
    </message>
    <message>
        <source>this op is not supported on quantised numbers</source>
        <translation>diese Op wird für quantisierte Zahlen nicht unterstützt</translation>
    </message>
    <message>
        <source>this op takes the type of its result from a TensorFlow Lite file</source>
        <translation>diese Op entnimmt den Typ ihres Ergebnisses einer TensorFlow-Lite-Datei</translation>
    </message>
    <message>
        <source>“%1” must be positive</source>
        <translation>„%1“ muss positiv sein</translation>
    </message>
    <message>
        <source>it takes a matrix of seeds with at most 32 columns, and numbers</source>
        <translation>er nimmt eine Matrix von Startwerten mit höchstens 32 Spalten sowie Zahlen</translation>
    </message>
    <message>
        <source>it would make more than %1 strings</source>
        <translation>er würde mehr als %1 Zeichenketten erzeugen</translation>
    </message>
    <message>
        <source>it takes two or three uint64, and gives integers of 32 or 64 bits</source>
        <translation>er nimmt zwei oder drei uint64 und liefert ganze Zahlen mit 32 oder 64 Bit</translation>
    </message>
    <message>
        <source>its rank must divide its %1 filters</source>
        <translation>sein Rang muss die Zahl seiner %1 Filter teilen</translation>
    </message>
    <message>
        <source>it needs a gap that is not negative for each axis</source>
        <translation>er braucht für jede Achse einen Abstand, der nicht negativ ist</translation>
    </message>
    <message>
        <source>quantised ops now compute on real numbers, and so may round to a neighbouring integer</source>
        <translation>quantisierte Ops rechnen nun mit reellen Zahlen und können daher auf eine benachbarte ganze Zahl runden</translation>
    </message>
    <message>
        <source>it is not a Caffe model with weights</source>
        <translation>es ist kein Caffe-Modell mit Gewichten</translation>
    </message>
    <message>
        <source>it is in Caffe&apos;s first syntax; upgrade it with upgrade_net_proto_text or upgrade_net_proto_binary</source>
        <translation>es hat die erste Syntax von Caffe; aktualisieren Sie es mit upgrade_net_proto_text oder upgrade_net_proto_binary</translation>
    </message>
    <message>
        <source>it is not a model that opscope reads; it looks like %1</source>
        <translation>es ist kein Modell, das opscope liest; es sieht aus wie: %1</translation>
    </message>
    <message>
        <source>it is not a model of ONNX, TensorFlow, TensorFlow Lite or Caffe</source>
        <translation>es ist kein Modell von ONNX, TensorFlow, TensorFlow Lite oder Caffe</translation>
    </message>
    <message>
        <source>it is a TensorFlow Lite model that is truncated or damaged</source>
        <translation>es ist ein abgeschnittenes oder beschädigtes TensorFlow-Lite-Modell</translation>
    </message>
    <message>
        <source>its data lies past the end of the file, which is truncated</source>
        <translation>seine Daten liegen hinter dem Ende der Datei, die abgeschnitten ist</translation>
    </message>
    <message>
        <source>“%1” has no entry %2</source>
        <translation>„%1“ hat keinen Eintrag %2</translation>
    </message>
    <message>
        <source>it shares its state with an earlier node, which is not supported</source>
        <translation>er teilt seinen Zustand mit einem früheren Knoten, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>it writes “%1”, which has a value already</source>
        <translation>er schreibt „%1“, das schon einen Wert hat</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>its options are damaged</source>
        <translation>seine Optionen sind beschädigt</translation>
    </message>
    <message>
        <source>quantisation by blocks is not supported</source>
        <translation>blockweise Quantisierung wird nicht unterstützt</translation>
    </message>
    <message>
        <source>its %1 scales and %2 zero points do not fit its shape</source>
        <translation>seine %1 Skalierungen und %2 Nullpunkte passen nicht zu seiner Shape</translation>
    </message>
    <message>
        <source>a scale or a zero point is out of range</source>
        <translation>eine Skalierung oder ein Nullpunkt liegt außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>its strings are damaged</source>
        <translation>seine Zeichenketten sind beschädigt</translation>
    </message>
    <message>
        <source>its sparse layout is damaged</source>
        <translation>seine dünn besetzte Anordnung ist beschädigt</translation>
    </message>
    <message>
        <source>its element type, number %1, is not supported</source>
        <translation>sein Elementtyp mit der Nummer %1 wird nicht unterstützt</translation>
    </message>
    <message>
        <source>weights in another file are not supported</source>
        <translation>Gewichte in einer anderen Datei werden nicht unterstützt</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>Skalierung %1, Nullpunkt %2</translation>
    </message>
    <message>
        <source>%1 scales %2, zero point %3</source>
        <translation>%1 Skalierungen %2, Nullpunkt %3</translation>
    </message>
    <message>
        <source>Quantised</source>
        <translation>Quantisiert</translation>
    </message>
    <message>
        <source>%1 clipped</source>
        <translation>%1 begrenzt</translation>
    </message>
    <message>
        <source>See, convert and run ONNX, TensorFlow, TFLite and Caffe.</source>
        <translation>ONNX, TensorFlow, TFLite und Caffe ansehen, konvertieren und ausführen.</translation>
    </message>
    <message>
        <source>Compare with &amp;My Runtime…</source>
        <translation>Mit &amp;meiner Laufzeitumgebung vergleichen…</translation>
    </message>
    <message>
        <source>Compare with My Runtime</source>
        <translation>Mit meiner Laufzeitumgebung vergleichen</translation>
    </message>
    <message>
        <source>Runs the model in your runtime, with its optimisations on. If that goes wrong, finds the first wrong tensor and the optimiser at fault.</source>
        <translation>Führt das Modell in Ihrer Laufzeitumgebung aus, mit deren Optimierungen. Geht das schief, werden der erste falsche Tensor und der schuldige Optimierer gesucht.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Ver&amp;gleichen</translation>
    </message>
    <message>
        <source>Re&amp;duce the Fault…</source>
        <translation>Fehler re&amp;duzieren…</translation>
    </message>
    <message>
        <source>&amp;Profile in My Runtime…</source>
        <translation>&amp;Profil in meiner Laufzeitumgebung…</translation>
    </message>
    <message>
        <source>Profile in My Runtime</source>
        <translation>Profil in meiner Laufzeitumgebung</translation>
    </message>
    <message>
        <source>Colours the graph by the time that your runtime takes for each node, on the present inputs.</source>
        <translation>Färbt den Graphen nach der Zeit, die Ihre Laufzeitumgebung mit den jetzigen Eingaben für jeden Knoten braucht.</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Colour by &amp;Numbers from a File…</source>
        <translation>Nach &amp;Zahlen aus einer Datei färben…</translation>
    </message>
    <message>
        <source>Open Numbers for the Nodes</source>
        <translation>Zahlen für die Knoten öffnen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.json);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Optional: gets a test&apos;s folder, and its exit status takes the runtime&apos;s place</source>
        <translation>Optional: erhält den Ordner eines Tests; sein Exit-Status ersetzt die Laufzeitumgebung</translation>
    </message>
    <message>
        <source>Reduce the Fault</source>
        <translation>Fehler reduzieren</translation>
    </message>
    <message>
        <source>Looks for the fewest nodes and the smallest inputs that still fail in the same way.</source>
        <translation>Sucht die wenigsten Knoten und die kleinsten Eingaben, die noch auf dieselbe Weise scheitern.</translation>
    </message>
    <message>
        <source>Re&amp;duce</source>
        <translation>Re&amp;duzieren</translation>
    </message>
    <message>
        <source>Co&amp;mmand</source>
        <translation>&amp;Befehl</translation>
    </message>
    <message>
        <source>Models and workspaces (*.onnx *.pb *.pbtxt *.meta *.tflite *.task *.prototxt *.caffemodel *.keras *.h5 *.pt2 *.zip *.tar *.gz *.tgz *.opscope);;All files (*)</source>
        <translation>Modelle und Arbeitsbereiche (*.onnx *.pb *.pbtxt *.meta *.tflite *.task *.prototxt *.caffemodel *.keras *.h5 *.pt2 *.zip *.tar *.gz *.tgz *.opscope);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Only %1 reads this file, and that may run code which is in it. If you trust the file, your Python exports it to a cache, and opscope opens that.</source>
        <translation>Nur %1 liest diese Datei, und dabei kann Code aus ihr laufen. Wenn Sie der Datei vertrauen, exportiert Ihr Python sie in einen Zwischenspeicher, und opscope öffnet den Export.</translation>
    </message>
    <message>
        <source>&amp;Export and Open</source>
        <translation>&amp;Exportieren und öffnen</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>a target needs a line that begins with “title:”, and one for each op</source>
        <translation>ein Ziel braucht eine Zeile, die mit „title:“ beginnt, und eine für jede Op</translation>
    </message>
    <message>
        <source>it must give an op, and its first and last version</source>
        <translation>sie muss eine Op sowie deren erste und letzte Version nennen</translation>
    </message>
    <message>
        <source>“%1” is not of the form T=float32|float16</source>
        <translation>„%1“ hat nicht die Form T=float32|float16</translation>
    </message>
    <message>
        <source>%1 takes the opsets from %2 to %3, and not %4</source>
        <translation>%1 nimmt die Opsets %2 bis %3, nicht aber %4</translation>
    </message>
    <message>
        <source>%1 does not have %2</source>
        <translation>%1 kennt %2 nicht</translation>
    </message>
    <message>
        <source>%1 has %2, but not as opset %3 defines it</source>
        <translation>%1 kennt %2, aber nicht so, wie Opset %3 es definiert</translation>
    </message>
    <message>
        <source>these types together</source>
        <translation>diese Typen zusammen</translation>
    </message>
    <message>
        <source>%1 has %2, but not for %3</source>
        <translation>%1 kennt %2, aber nicht für %3</translation>
    </message>
    <message>
        <source>Inside, they first part at %1 against %2: %3.</source>
        <translation>Im Inneren weichen sie zuerst bei %1 gegen %2 ab: %3.</translation>
    </message>
    <message>
        <source>The error grows most at %1: from %2 to %3 of the scale.</source>
        <translation>Der Fehler wächst am stärksten bei %1: von %2 auf %3 der Größenordnung.</translation>
    </message>
    <message>
        <source>%1 does not run %2.</source>
        <translation>%1 führt %2 nicht aus.</translation>
    </message>
    <message>
        <source>%1 has no kernel for %2 of opset %3 on %4; skip the pass legalize to write it for another runtime</source>
        <translation>%1 hat keinen Kernel für %2 aus Opset %3 mit %4; überspringen Sie den Pass legalize, um für eine andere Laufzeitumgebung zu schreiben</translation>
    </message>
    <message>
        <source>“%1” changes %2: %3</source>
        <translation>„%1“ ändert sich %2: %3</translation>
    </message>
    <message>
        <source>the model has %1 inputs, so say which one takes the folder of pictures</source>
        <translation>das Modell hat %1 Eingaben; geben Sie an, welche den Ordner mit Bildern erhält</translation>
    </message>
    <message>
        <source>%1: it has %2 samples, and another input&apos;s folder has %3</source>
        <translation>%1: er enthält %2 Beispiele, der Ordner einer anderen Eingabe aber %3</translation>
    </message>
    <message>
        <source>Since the outputs agree, no other tensor was looked at.</source>
        <translation>Da die Ausgaben übereinstimmen, wurde kein weiterer Tensor betrachtet.</translation>
    </message>
    <message>
        <source>The fault stays with optimisations off.</source>
        <translation>Der Fehler bleibt auch ohne Optimierungen.</translation>
    </message>
    <message>
        <source>With optimisations off, it goes wrong in another way.</source>
        <translation>Ohne Optimierungen geht es auf andere Weise schief.</translation>
    </message>
    <message>
        <source>The fault goes with optimisations off, but no optimiser that can be named is its cause.</source>
        <translation>Ohne Optimierungen verschwindet der Fehler, aber kein benennbarer Optimierer ist seine Ursache.</translation>
    </message>
    <message>
        <source>The fault goes when %1 is switched off.</source>
        <translation>Der Fehler verschwindet, wenn %1 abgeschaltet wird.</translation>
    </message>
    <message>
        <source>Both sides ran the model&apos;s conversion to ONNX.</source>
        <translation>Beide Seiten haben die ONNX-Konvertierung des Modells ausgeführt.</translation>
    </message>
    <message>
        <source>%1 runs only a %2 file as it was opened</source>
        <translation>%1 führt nur eine %2-Datei aus, so wie sie geöffnet wurde</translation>
    </message>
    <message>
        <source>the input “%1” is no tensor, and cannot be passed to a runtime</source>
        <translation>die Eingabe „%1“ ist kein Tensor und lässt sich keiner Laufzeitumgebung übergeben</translation>
    </message>
    <message>
        <source>This is for “%1”, the worst of %2 samples; those that differ: %3.</source>
        <translation>Dies gilt für „%1“, das schlechteste von %2 Beispielen; abweichende: %3.</translation>
    </message>
    <message>
        <source>This is for “%1”, the worst of %2 samples.</source>
        <translation>Dies gilt für „%1“, das schlechteste von %2 Beispielen.</translation>
    </message>
    <message>
        <source>the model has no input for token ids</source>
        <translation>das Modell hat keine Eingabe für Token-IDs</translation>
    </message>
    <message>
        <source>there is no tokenizer.json beside the model; name one</source>
        <translation>neben dem Modell liegt keine tokenizer.json; geben Sie eine an</translation>
    </message>
    <message>
        <source>a target is one of %1, or a file; not “%2”</source>
        <translation>ein Ziel ist eines von %1 oder eine Datei, nicht „%2“</translation>
    </message>
    <message>
        <source>the command succeeds on the whole model, so there is nothing to reduce</source>
        <translation>der Befehl gelingt mit dem ganzen Modell, also gibt es nichts zu reduzieren</translation>
    </message>
    <message>
        <source>the shell cannot run the command: %1</source>
        <translation>die Shell kann den Befehl nicht ausführen: %1</translation>
    </message>
    <message>
        <source>The command does not end in %1 s.</source>
        <translation>Der Befehl endet nicht in %1 s.</translation>
    </message>
    <message>
        <source>The command ends with the status %1.</source>
        <translation>Der Befehl endet mit dem Status %1.</translation>
    </message>
    <message>
        <source>%1 runs the whole model rightly, so there is nothing to reduce</source>
        <translation>%1 führt das ganze Modell richtig aus, also gibt es nichts zu reduzieren</translation>
    </message>
    <message>
        <source>a reduced test is an ONNX model, which %1 does not run</source>
        <translation>ein reduzierter Test ist ein ONNX-Modell, das %1 nicht ausführt</translation>
    </message>
    <message>
        <source>the model&apos;s file fails, but not once opscope has written it anew: %1</source>
        <translation>die Datei des Modells scheitert, aber nicht mehr, wenn opscope sie neu geschrieben hat: %1</translation>
    </message>
    <message>
        <source>%1 does not run the model: %2</source>
        <translation>%1 führt das Modell nicht aus: %2</translation>
    </message>
    <message>
        <source>%1 does not tell the time of its nodes</source>
        <translation>%1 nennt die Zeiten seiner Knoten nicht</translation>
    </message>
    <message>
        <source>no temporary folder can be made: %1</source>
        <translation>es lässt sich kein temporärer Ordner anlegen: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be started: %2</source>
        <translation>„%1“ lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>%1: only %2 reads this file, and may run code in it; to have it exported, open it from the File menu or give --python</source>
        <translation>%1: nur %2 liest diese Datei und kann dabei Code aus ihr ausführen; zum Exportieren öffnen Sie sie über das Menü Datei oder geben --python an</translation>
    </message>
    <message>
        <source>%1: it cannot be exported to %2: %3</source>
        <translation>%1: sie lässt sich nicht nach %2 exportieren: %3</translation>
    </message>
    <message>
        <source>“%1” does not run opscope&apos;s script, which needs Python 3.10 or later: %2</source>
        <translation>„%1“ führt das Skript von opscope nicht aus, das Python 3.10 oder neuer braucht: %2</translation>
    </message>
    <message>
        <source>it gave no answer in %1 s</source>
        <translation>es kam in %1 s keine Antwort</translation>
    </message>
    <message>
        <source>it ended with the signal “%1”</source>
        <translation>es endete mit dem Signal „%1“</translation>
    </message>
    <message>
        <source>it ended with the status %1</source>
        <translation>es endete mit dem Status %1</translation>
    </message>
    <message>
        <source>“%1” gave an answer that is no JSON</source>
        <translation>„%1“ gab eine Antwort, die kein JSON ist</translation>
    </message>
    <message>
        <source>“%1” lacks %2; install it with: %1 -m pip install %3</source>
        <translation>„%1“ fehlt %2; installieren Sie es mit: %1 -m pip install %3</translation>
    </message>
    <message>
        <source>the adapter&apos;s answer has the wrong form: %1</source>
        <translation>die Antwort des Adapters hat die falsche Form: %1</translation>
    </message>
    <message>
        <source>a runtime is one of %1, or an adapter&apos;s .py file; not “%2”</source>
        <translation>eine Laufzeitumgebung ist eine von %1 oder die .py-Datei eines Adapters, nicht „%2“</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 has no provider “%2”; it has: %3</source>
        <translation>%1 hat keinen Provider „%2“; vorhanden: %3</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>To avoid it:</source>
        <translation>So vermeiden Sie ihn:</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>By Group</source>
        <translation>Nach Gruppe</translation>
    </message>
    <message>
        <source>Filter the pairs</source>
        <translation>Paare filtern</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Differ</source>
        <translation>Abweichend</translation>
    </message>
    <message>
        <source>Sum of own errors</source>
        <translation>Summe der eigenen Fehler</translation>
    </message>
    <message>
        <source>Worst own error</source>
        <translation>Größter eigener Fehler</translation>
    </message>
    <message>
        <source>On the same operands, relative to the tensor&apos;s scale</source>
        <translation>Mit denselben Operanden, relativ zur Größenordnung des Tensors</translation>
    </message>
    <message>
        <source>As each side computes it, relative to the tensor&apos;s scale</source>
        <translation>So wie jede Seite ihn berechnet, relativ zur Größenordnung des Tensors</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>SQNR (dB)</source>
        <translation>SQNR (dB)</translation>
    </message>
    <message>
        <source>The power of the tensor over that of its total error</source>
        <translation>Die Leistung des Tensors geteilt durch die seines Gesamtfehlers</translation>
    </message>
    <message>
        <source>Nodes that the target refuses</source>
        <translation>Knoten, die das Ziel ablehnt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Tar&amp;get</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>Lists and colours the nodes that this runtime would refuse</source>
        <translation>Listet und färbt die Knoten, die diese Laufzeitumgebung ablehnen würde</translation>
    </message>
    <message>
        <source>Open a Target</source>
        <translation>Ziel öffnen</translation>
    </message>
    <message>
        <source>Checking the target</source>
        <translation>Ziel wird geprüft</translation>
    </message>
    <message>
        <source>Refused nodes</source>
        <translation>Abgelehnte Knoten</translation>
    </message>
    <message>
        <source>Its table has every op.</source>
        <translation>Seine Tabelle enthält jede Op.</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Quelle: %1.</translation>
    </message>
    <message>
        <source>Load a &amp;Data Set…</source>
        <translation>&amp;Datensatz laden…</translation>
    </message>
    <message>
        <source>Load a Folder of .npz Files or Pictures</source>
        <translation>Ordner mit .npz-Dateien oder Bildern laden</translation>
    </message>
    <message>
        <source>Type a Sen&amp;tence…</source>
        <translation>Sat&amp;z eingeben…</translation>
    </message>
    <message>
        <source>Sentence…</source>
        <translation>Satz…</translation>
    </message>
    <message>
        <source>The path of a tokenizer.json</source>
        <translation>Der Pfad einer tokenizer.json</translation>
    </message>
    <message>
        <source>Type a Sentence</source>
        <translation>Satz eingeben</translation>
    </message>
    <message>
        <source>Your tokenizers package turns it into the model&apos;s token ids.</source>
        <translation>Ihr Paket tokenizers macht daraus die Token-IDs des Modells.</translation>
    </message>
    <message>
        <source>&amp;Set</source>
        <translation>S&amp;etzen</translation>
    </message>
    <message>
        <source>Se&amp;ntence</source>
        <translation>&amp;Satz</translation>
    </message>
    <message>
        <source>&amp;Tokenizer</source>
        <translation>&amp;Tokenizer</translation>
    </message>
    <message>
        <source>Making tokens</source>
        <translation>Tokens werden erzeugt</translation>
    </message>
    <message>
        <source>it is no JSON, at byte %1: %2</source>
        <translation>es ist kein JSON, bei Byte %1: %2</translation>
    </message>
    <message>
        <source>Runtime&apos;s node</source>
        <translation>Knoten der Laufzeitumgebung</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>Does the work of</source>
        <translation>Erledigt die Arbeit von</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>Zeit in %1</translation>
    </message>
    <message>
        <source>Time on %1</source>
        <translation>Zeit auf %1</translation>
    </message>
    <message>
        <source>%1: %2 ms; nodes: %3.</source>
        <translation>%1: %2 ms; Knoten: %3.</translation>
    </message>
    <message>
        <source>it has no row with the name of a node or a tensor, and a number</source>
        <translation>sie hat keine Zeile mit dem Namen eines Knotens oder Tensors und einer Zahl</translation>
    </message>
    <message>
        <source>Rows that name a node: %1 of %2.</source>
        <translation>Zeilen, die einen Knoten nennen: %1 von %2.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>With &amp;random weights and inputs</source>
        <translation>Mit &amp;zufälligen Gewichten und Eingaben</translation>
    </message>
    <message>
        <source>Offered if the fault survives them. Tensors of up to four elements keep their values.</source>
        <translation>Wird angeboten, wenn der Fehler damit bleibt. Tensoren mit bis zu vier Elementen behalten ihre Werte.</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Save the Test…</source>
        <translation>Test &amp;speichern…</translation>
    </message>
    <message>
        <source>Save the Test in a New Folder</source>
        <translation>Test in einem neuen Ordner speichern</translation>
    </message>
    <message>
        <source>Reducing</source>
        <translation>Wird reduziert</translation>
    </message>
    <message>
        <source>Trying the whole model…</source>
        <translation>Das ganze Modell wird versucht…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>This is the smallest test that was found.</source>
        <translation>Dies ist der kleinste gefundene Test.</translation>
    </message>
    <message>
        <source>Looking for a smaller test…</source>
        <translation>Ein kleinerer Test wird gesucht…</translation>
    </message>
    <message>
        <source>Stopped; this is the best so far.</source>
        <translation>Angehalten; dies ist der bisher beste.</translation>
    </message>
    <message>
        <source>%1 Nodes: %L2. Tries: %L3.</source>
        <translation>%1 Knoten: %L2. Versuche: %L3.</translation>
    </message>
    <message>
        <source>&amp;Python</source>
        <translation>&amp;Python</translation>
    </message>
    <message>
        <source>One of these, or the path of an adapter&apos;s .py file</source>
        <translation>Eine von diesen oder der Pfad der .py-Datei eines Adapters</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>&amp;Runtime</source>
        <translation>&amp;Laufzeitumgebung</translation>
    </message>
    <message>
        <source>Pro&amp;vider</source>
        <translation>Pro&amp;vider</translation>
    </message>
    <message>
        <source>&amp;Hung after</source>
        <translation>&amp;Hängt nach</translation>
    </message>
    <message>
        <source>Looking at its packages…</source>
        <translation>Die Pakete werden geprüft…</translation>
    </message>
    <message>
        <source>%1
Install what it lacks with: %2 -m pip install %3</source>
        <translation>%1
Installieren Sie das Fehlende mit: %2 -m pip install %3</translation>
    </message>
    <message>
        <source>it must hold two numbers</source>
        <translation>es muss zwei Zahlen enthalten</translation>
    </message>
    <message>
        <source>it must be float16 or int8</source>
        <translation>es muss float16 oder int8 sein</translation>
    </message>
    <message>
        <source>Quantising is noisiest at %1, with %2 of the signal there.</source>
        <translation>Die Quantisierung rauscht am stärksten bei %1, mit %2 des dortigen Signals.</translation>
    </message>
    <message>
        <source>“%1” is to be narrowed, but the conversion no longer has it; undo the narrowing first</source>
        <translation>„%1“ soll verschmälert werden, kommt aber in der Konvertierung nicht mehr vor; nehmen Sie zuerst die Verschmälerung zurück</translation>
    </message>
    <message>
        <source>only standard ops without bodies are narrowed</source>
        <translation>nur Standard-Ops ohne Rumpf werden verschmälert</translation>
    </message>
    <message>
        <source>Has the nodes that you chose compute in %1.</source>
        <translation>Lässt die gewählten Knoten in %1 rechnen.</translation>
    </message>
    <message>
        <source>%1 is not computed in float16</source>
        <translation>%1 wird nicht in float16 berechnet</translation>
    </message>
    <message>
        <source>%1 computes in float16</source>
        <translation>%1 rechnet in float16</translation>
    </message>
    <message>
        <source>a mask that float16 cannot hold becomes %1</source>
        <translation>eine Maske, die float16 nicht fasst, wird zu %1</translation>
    </message>
    <message>
        <source>its weight holds an infinity or a NaN</source>
        <translation>sein Gewicht enthält einen unendlichen Wert oder ein NaN</translation>
    </message>
    <message>
        <source>%1 has no form in int8</source>
        <translation>%1 hat keine Form in int8</translation>
    </message>
    <message>
        <source>it does not compute in float32</source>
        <translation>er rechnet nicht in float32</translation>
    </message>
    <message>
        <source>its weight is quantised already</source>
        <translation>sein Gewicht ist bereits quantisiert</translation>
    </message>
    <message>
        <source>%1 takes its factors in int8</source>
        <translation>%1 nimmt seine Faktoren in int8</translation>
    </message>
    <message>
        <source>no output of %1 has a partner in %2</source>
        <translation>keine Ausgabe von %1 hat einen Partner in %2</translation>
    </message>
    <message>
        <source>%1 is neither quantised nor in float16</source>
        <translation>%1 ist weder quantisiert noch in float16</translation>
    </message>
    <message>
        <source>%1 does not narrow it.</source>
        <translation>%1 verschmälert ihn nicht.</translation>
    </message>
    <message>
        <source>The nodes&apos; costs do not account for the error.</source>
        <translation>Die Kosten der Knoten erklären den Fehler nicht.</translation>
    </message>
    <message>
        <source>Quantising costs most at “%1” (%2) of %3: alone, it gives the outputs an error of %4.</source>
        <translation>Die Quantisierung kostet am meisten bei „%1“ (%2) von %3: Allein gibt sie den Ausgaben einen Fehler von %4.</translation>
    </message>
    <message>
        <source>With it narrow too, the error is too large.</source>
        <translation>Ist auch er schmal, wird der Fehler zu groß.</translation>
    </message>
    <message>
        <source>Narrow alone, it breaks the outputs.</source>
        <translation>Ist nur er schmal, sind die Ausgaben unbrauchbar.</translation>
    </message>
    <message>
        <source>Narrow alone, it gives the outputs an error of %1.</source>
        <translation>Ist nur er schmal, haben die Ausgaben einen Fehler von %1.</translation>
    </message>
    <message>
        <source>Masks that float16 cannot hold become %1, which changes no output.</source>
        <translation>Masken, die float16 nicht fasst, werden zu %1, was keine Ausgabe ändert.</translation>
    </message>
    <message>
        <source>It cannot be narrowed: %1.</source>
        <translation>Er lässt sich nicht verschmälern: %1.</translation>
    </message>
    <message>
        <source>It works on sizes, positions or masks, which may grow beyond those of the samples.</source>
        <translation>Er rechnet mit Größen, Positionen oder Masken, die über die der Beispiele hinauswachsen können.</translation>
    </message>
    <message>
        <source>It is pinned wide.</source>
        <translation>Er ist als breit festgelegt.</translation>
    </message>
    <message>
        <source>It lies among wide nodes, where narrowing it would only add casts.</source>
        <translation>Er liegt zwischen breiten Knoten, wo das Verschmälern nur Casts hinzufügen würde.</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>near overflow</source>
        <translation>nahe am Überlauf</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>Unterlauf</translation>
    </message>
    <message>
        <source>clipping</source>
        <translation>Abschneiden</translation>
    </message>
    <message>
        <source>outlying channel</source>
        <translation>Ausreißerkanal</translation>
    </message>
    <message>
        <source>shared scale</source>
        <translation>gemeinsame Skala</translation>
    </message>
    <message>
        <source>“%1” holds the mask %2, which is minus infinity in float16.</source>
        <translation>„%1“ enthält die Maske %2, die in float16 minus unendlich ist.</translation>
    </message>
    <message>
        <source>“%1” reaches %2, and float16 overflows beyond 65504.</source>
        <translation>„%1“ erreicht %2, und float16 läuft jenseits von 65504 über.</translation>
    </message>
    <message>
        <source>“%1” reaches %2, so that inputs a little beyond the samples would overflow float16.</source>
        <translation>„%1“ erreicht %2, sodass Eingaben knapp jenseits der Beispiele float16 überlaufen ließen.</translation>
    </message>
    <message>
        <source>The constant “%1” is %2; float16 loses digits below 6.1e-05, and has none below 6e-08.</source>
        <translation>Die Konstante „%1“ ist %2; float16 verliert unter 6.1e-05 Stellen und hat unter 6e-08 keine mehr.</translation>
    </message>
    <message>
        <source>%1 of “%2” lies below 6.1e-05, where float16 underflows.</source>
        <translation>%1 von „%2“ liegen unter 6.1e-05, wo float16 unterläuft.</translation>
    </message>
    <message>
        <source>“%1” reaches %2, and keeps three digits in float16.</source>
        <translation>„%1“ erreicht %2 und behält in float16 drei Stellen.</translation>
    </message>
    <message>
        <source>“%1” holds the mask %2 beside numbers up to %3, and one scale cannot serve both.</source>
        <translation>„%1“ enthält die Maske %2 neben Zahlen bis %3, und eine Skala kann nicht beidem dienen.</translation>
    </message>
    <message>
        <source>%1 of “%2” is clipped: it runs from %3 to %4, and was calibrated for %5 to %6.</source>
        <translation>%1 von „%2“ werden abgeschnitten: Es reicht von %3 bis %4 und wurde für %5 bis %6 kalibriert.</translation>
    </message>
    <message>
        <source>“%1” has one scale for parts of unlike size: its step is %2, and “%3” reaches only %4.</source>
        <translation>„%1“ hat eine Skala für ungleich große Teile: Die Schrittweite ist %2, und „%3“ erreicht nur %4.</translation>
    </message>
    <message>
        <source>Channel %1 of “%2” reaches %3 and sets the step of %4, while half of the channels stay below %5.</source>
        <translation>Kanal %1 von „%2“ erreicht %3 und bestimmt die Schrittweite %4, während die Hälfte der Kanäle unter %5 bleibt.</translation>
    </message>
    <message>
        <source>“%1” is rounded in steps of %2, and its typical size is %3.</source>
        <translation>„%1“ wird in Schritten von %2 gerundet, bei einer typischen Größe von %3.</translation>
    </message>
    <message>
        <source>Costs were measured for the %1 noisiest of %2 nodes.</source>
        <translation>Die Kosten wurden für die %1 am stärksten rauschenden von %2 Knoten gemessen.</translation>
    </message>
    <message>
        <source>Costs were measured on the worst %1 of %2 samples.</source>
        <translation>Die Kosten wurden an den schlechtesten %1 von %2 Beispielen gemessen.</translation>
    </message>
    <message>
        <source>“%1” is not an input or an output that holds numbers</source>
        <translation>„%1“ ist keine Eingabe oder Ausgabe, die Zahlen enthält</translation>
    </message>
    <message>
        <source>“%1” is %2 already</source>
        <translation>„%1“ ist bereits %2</translation>
    </message>
    <message>
        <source>change the type of “%1” after the model is lowered to ONNX</source>
        <translation>ändern Sie den Typ von „%1“, nachdem das Modell in ONNX überführt ist</translation>
    </message>
    <message>
        <source>“%1” becomes %2</source>
        <translation>„%1“ wird zu %2</translation>
    </message>
    <message>
        <source>narrowing is meant to round; the Precision panel measures it</source>
        <translation>das Verschmälern soll runden; der Bereich Genauigkeit misst es</translation>
    </message>
    <message>
        <source>comparing, verifying and narrowing use all %1 samples, and all else uses “%2”</source>
        <translation>Vergleichen, Prüfen und Verschmälern nutzen alle %1 Beispiele, alles andere nutzt „%2“</translation>
    </message>
    <message>
        <source>ranges and errors need real inputs; give a data set, a folder of .npz files or of pictures</source>
        <translation>Wertebereiche und Fehler brauchen echte Eingaben; geben Sie einen Datensatz an, einen Ordner mit .npz-Dateien oder Bildern</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s converters take ONNX files; convert the model first, and open the result</source>
        <translation>Die Konverter von ONNX Runtime nehmen ONNX-Dateien; konvertieren Sie das Modell zuerst und öffnen Sie das Ergebnis</translation>
    </message>
    <message>
        <source>the node that makes “%1” has no name by which to list it</source>
        <translation>der Knoten, der „%1“ erzeugt, hat keinen Namen für die Liste</translation>
    </message>
    <message>
        <source>In %1: %2 % of the multiply-adds. Nodes kept wide: %3. Weights: %4, from %5.</source>
        <translation>In %1: %2 % der Multiplikationen. Breit gebliebene Knoten: %3. Gewichte: %4 statt %5.</translation>
    </message>
    <message>
        <source>The error is %1.</source>
        <translation>Der Fehler ist %1.</translation>
    </message>
    <message>
        <source>The error is %1 on “%2”, the worst of %3 samples.</source>
        <translation>Der Fehler ist %1 bei „%2“, dem schlechtesten von %3 Beispielen.</translation>
    </message>
    <message>
        <source>Previous Sample of the Data Set</source>
        <translation>Voriges Beispiel des Datensatzes</translation>
    </message>
    <message>
        <source>Next Sample of the Data Set</source>
        <translation>Nächstes Beispiel des Datensatzes</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Narrow the Model</source>
        <translation>Modell verschmälern</translation>
    </message>
    <message>
        <source>Explain a Narrowed Model…</source>
        <translation>Verschmälertes Modell erklären…</translation>
    </message>
    <message>
        <source>Open the Narrowed Form of This Model</source>
        <translation>Die verschmälerte Form dieses Modells öffnen</translation>
    </message>
    <message>
        <source>Models (*.onnx *.tflite);;All files (*)</source>
        <translation>Modelle (*.onnx *.tflite);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Explain…</source>
        <translation>Erklären…</translation>
    </message>
    <message>
        <source>Go to the Worst Sample</source>
        <translation>Zum schlechtesten Beispiel</translation>
    </message>
    <message>
        <source>Pin Wide</source>
        <translation>Breit festlegen</translation>
    </message>
    <message>
        <source>Pin Narrow</source>
        <translation>Schmal festlegen</translation>
    </message>
    <message>
        <source>Unpin, and Narrow Again</source>
        <translation>Freigeben und erneut verschmälern</translation>
    </message>
    <message>
        <source>Save the List of Wide Nodes…</source>
        <translation>Liste der breiten Knoten speichern…</translation>
    </message>
    <message>
        <source>Save the List for ONNX Runtime&apos;s Converter</source>
        <translation>Liste für den Konverter von ONNX Runtime speichern</translation>
    </message>
    <message>
        <source>Remove the Narrowing</source>
        <translation>Verschmälerung entfernen</translation>
    </message>
    <message>
        <source>float16, ports too</source>
        <translation>float16, auch außen</translation>
    </message>
    <message>
        <source>int8, by extremes</source>
        <translation>int8, nach Extremen</translation>
    </message>
    <message>
        <source>int8, by percentiles</source>
        <translation>int8, nach Perzentilen</translation>
    </message>
    <message>
        <source>The norm of the difference over the norm of the signal, on the worst sample</source>
        <translation>Die Norm der Differenz geteilt durch die Norm des Signals, beim schlechtesten Beispiel</translation>
    </message>
    <message>
        <source>Error up to </source>
        <translation>Fehler bis </translation>
    </message>
    <message>
        <source>Explaining %1</source>
        <translation>%1 wird erklärt</translation>
    </message>
    <message>
        <source>Narrowing</source>
        <translation>Verschmälern</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>Verschmälern</translation>
    </message>
    <message>
        <source>No narrowing keeps the error within %1, so the conversion stays as it is.</source>
        <translation>Keine Verschmälerung hält den Fehler unter %1, daher bleibt die Konvertierung, wie sie ist.</translation>
    </message>
    <message>
        <source>The conversion has %n node(s) in %1. Narrow again to see the errors.</source>
        <translation>Die Konvertierung hat %n Knoten in %1. Verschmälern Sie erneut, um die Fehler zu sehen.¦Die Konvertierung hat %n Knoten in %1. Verschmälern Sie erneut, um die Fehler zu sehen.</translation>
    </message>
    <message>
        <source>Ranges and errors need real inputs. Load a data set: a folder of .npz files or of pictures.</source>
        <translation>Wertebereiche und Fehler brauchen echte Eingaben. Laden Sie einen Datensatz: einen Ordner mit .npz-Dateien oder Bildern.</translation>
    </message>
    <message>
        <source>Narrow this model as far as the error allows, or explain a form of it that another tool has narrowed.</source>
        <translation>Verschmälern Sie dieses Modell, soweit der Fehler es erlaubt, oder lassen Sie eine Form erklären, die ein anderes Werkzeug verschmälert hat.</translation>
    </message>
    <message>
        <source>Not applied.</source>
        <translation>Nicht angewendet.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Cost at the outputs</source>
        <translation>Kosten an den Ausgaben</translation>
    </message>
    <message>
        <source>SQNR at the node&apos;s own result</source>
        <translation>SQNR am Ergebnis des Knotens</translation>
    </message>
    <message>
        <source>Error by share in %1</source>
        <translation>Fehler nach Anteil in %1</translation>
    </message>
    <message>
        <source>cheapest first</source>
        <translation>billigste zuerst</translation>
    </message>
    <message>
        <source>this model</source>
        <translation>dieses Modell</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>1024 steps</source>
        <translation>1024 Schritte</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>Magnitudes</source>
        <translation>Beträge</translation>
    </message>
    <message>
        <source>Range of each channel</source>
        <translation>Bereich jedes Kanals</translation>
    </message>
    <message>
        <source>Channel %1: %2 to %3</source>
        <translation>Kanal %1: %2 bis %3</translation>
    </message>
    <message>
        <source>wide</source>
        <translation>breit</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1, festgelegt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>The error of the outputs when this node alone is narrow</source>
        <translation>Der Fehler der Ausgaben, wenn nur dieser Knoten schmal ist</translation>
    </message>
    <message>
        <source>SQNR</source>
        <translation>SQNR</translation>
    </message>
    <message>
        <source>At the node&apos;s own result, in decibels</source>
        <translation>Am Ergebnis des Knotens selbst, in Dezibel</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Of the model&apos;s multiply-adds</source>
        <translation>An den Multiplikationen des Modells</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Same top class</source>
        <translation>Gleiche beste Klasse</translation>
    </message>
    <message>
        <source>Over all samples</source>
        <translation>Über alle Beispiele</translation>
    </message>
    <message>
        <source>Worst sample</source>
        <translation>Schlechtestes Beispiel</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Along the Model</source>
        <translation>Entlang des Modells</translation>
    </message>
    <message>
        <source>Trade-Off</source>
        <translation>Abwägung</translation>
    </message>
    <message>
        <source>This node is not among those that are narrowed.</source>
        <translation>Dieser Knoten gehört nicht zu denen, die verschmälert werden.</translation>
    </message>
    <message>
        <source>Reading the sample</source>
        <translation>Beispiel wird gelesen</translation>
    </message>
    <message>
        <source>On these inputs, no step before the narrowing changes the results by more than rounding.</source>
        <translation>Bei diesen Eingaben ändert kein Schritt vor dem Verschmälern die Ergebnisse um mehr als Rundung.</translation>
    </message>
    <message>
        <source>Show the C&amp;hanges in Another Version…</source>
        <translation>Än&amp;derungen in einer anderen Version zeigen…</translation>
    </message>
    <message>
        <source>Open Another Version of the Model</source>
        <translation>Andere Version des Modells öffnen</translation>
    </message>
    <message>
        <source>Models (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel);;All files (*)</source>
        <translation>Modelle (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a Frozen Dimension</source>
        <translation>Eingefrorene Dimension öffnen</translation>
    </message>
    <message>
        <source>&amp;Sizes:</source>
        <translation>&amp;Größen:</translation>
    </message>
    <message>
        <source>The ticked sizes are followed through the graph. Then a batch is run, to see that it gives what its samples give alone.</source>
        <translation>Die angekreuzten Größen werden durch den Graphen verfolgt. Dann läuft ein Batch, um zu prüfen, ob er dasselbe ergibt wie seine Beispiele einzeln.</translation>
    </message>
    <message>
        <source>Open Dimension</source>
        <translation>Dimension öffnen</translation>
    </message>
    <message>
        <source>&amp;Apply Rule</source>
        <translation>Regel &amp;anwenden</translation>
    </message>
    <message>
        <source>Pattern Rules</source>
        <translation>Musterregeln</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>Alle aus&amp;wählen</translation>
    </message>
    <message>
        <source>Optional: a graph with as many inputs and outputs</source>
        <translation>Optional: ein Graph mit ebenso vielen Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>&amp;Opset:</source>
        <translation>&amp;Opset:</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>&amp;Suchen:</translation>
    </message>
    <message>
        <source>Re&amp;place:</source>
        <translation>E&amp;rsetzen:</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>A rule names its matches in the graph, and rule:NAME finds them. With a replacement, each match becomes a step. Rules are saved with the op mappings.</source>
        <translation>Eine Regel benennt ihre Treffer im Graphen, und rule:NAME findet sie. Mit einem Ersatz wird jeder Treffer zu einem Schritt. Regeln werden mit den Op-Zuordnungen gespeichert.</translation>
    </message>
    <message>
        <source>Finding the matches</source>
        <translation>Treffer werden gesucht</translation>
    </message>
    <message>
        <source>Matches at this step: %L1</source>
        <translation>Treffer in diesem Schritt: %L1</translation>
    </message>
    <message>
        <source>“%1” is not an op that can be put on an edge</source>
        <translation>„%1“ ist keine Op, die sich auf eine Kante setzen lässt</translation>
    </message>
    <message>
        <source>Numbers, as in [1, 2], or a tensor&apos;s name</source>
        <translation>Zahlen wie [1, 2] oder der Name eines Tensors</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Optional: %1</source>
        <translation>Optional: %1</translation>
    </message>
    <message>
        <source>Mark as &amp;Input…</source>
        <translation>Als E&amp;ingabe markieren…</translation>
    </message>
    <message>
        <source>Change &amp;Type…</source>
        <translation>&amp;Typ ändern…</translation>
    </message>
    <message>
        <source>Change &amp;Layout…</source>
        <translation>&amp;Layout ändern…</translation>
    </message>
    <message>
        <source>Insert O&amp;p…</source>
        <translation>O&amp;p einfügen…</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>Lös&amp;chen</translation>
    </message>
    <message>
        <source>Replace by a &amp;Graph in Text…</source>
        <translation>Durch einen &amp;Graphen in Textform ersetzen…</translation>
    </message>
    <message>
        <source>Add a Control Edge…</source>
        <translation>Kontrollkante hinzufügen…</translation>
    </message>
    <message>
        <source>Remove a Control Edge…</source>
        <translation>Kontrollkante entfernen…</translation>
    </message>
    <message>
        <source>&amp;Find All Like This…</source>
        <translation>Alle gleichartigen &amp;finden…</translation>
    </message>
    <message>
        <source>Pattern R&amp;ules…</source>
        <translation>M&amp;usterregeln…</translation>
    </message>
    <message>
        <source>Open a Fro&amp;zen Dimension…</source>
        <translation>Eingefr&amp;orene Dimension öffnen…</translation>
    </message>
    <message>
        <source>Rewire</source>
        <translation>Umverdrahten</translation>
    </message>
    <message>
        <source>As %1, in the place of %2</source>
        <translation>Als %1, anstelle von %2</translation>
    </message>
    <message>
        <source>All that read it</source>
        <translation>Alle, die den Wert lesen</translation>
    </message>
    <message>
        <source>%1, input %2</source>
        <translation>%1, Eingabe %2</translation>
    </message>
    <message>
        <source>Insert Op</source>
        <translation>Op einfügen</translation>
    </message>
    <message>
        <source>&amp;Before:</source>
        <translation>&amp;Vor:</translation>
    </message>
    <message>
        <source>Its first input is this value, which is %1.</source>
        <translation>Ihre erste Eingabe ist dieser Wert; er ist %1.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Replace by a Graph</source>
        <translation>Durch einen Graphen ersetzen</translation>
    </message>
    <message>
        <source>ONNX&apos;s text syntax, at opset %1. Inputs: %2. Outputs: %3.</source>
        <translation>Textsyntax von ONNX, mit Opset %1. Eingaben: %2. Ausgaben: %3.</translation>
    </message>
    <message>
        <source>give a value for each attribute that is written with @</source>
        <translation>geben Sie für jedes mit @ geschriebene Attribut einen Wert an</translation>
    </message>
    <message>
        <source>Mark as Input</source>
        <translation>Als Eingabe markieren</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>What only this value needed is cut off. A name or ? leaves a dimension open.</source>
        <translation>Was nur dieser Wert brauchte, wird abgeschnitten. Ein Name oder ? lässt eine Dimension offen.</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>It is %1. A Cast joins it to what the graph computes in.</source>
        <translation>Der Typ ist %1. Ein Cast verbindet ihn mit dem, in dem der Graph rechnet.</translation>
    </message>
    <message>
        <source>Change Layout</source>
        <translation>Layout ändern</translation>
    </message>
    <message>
        <source>&amp;Order of the axes:</source>
        <translation>&amp;Reihenfolge der Achsen:</translation>
    </message>
    <message>
        <source>It is %1. [0, 2, 3, 1] turns NCHW into NHWC, and [0, 3, 1, 2] back. A Transpose joins it to the graph.</source>
        <translation>Die Shape ist %1. [0, 2, 3, 1] macht aus NCHW NHWC, [0, 3, 1, 2] umgekehrt. Ein Transpose verbindet sie mit dem Graphen.</translation>
    </message>
    <message>
        <source>Add a Control Edge</source>
        <translation>Kontrollkante hinzufügen</translation>
    </message>
    <message>
        <source>Remove a Control Edge</source>
        <translation>Kontrollkante entfernen</translation>
    </message>
    <message>
        <source>&amp;Waits for:</source>
        <translation>&amp;Wartet auf:</translation>
    </message>
    <message>
        <source>A control edge carries no value, and only has one node run before the other.</source>
        <translation>Eine Kontrollkante trägt keinen Wert; sie lässt nur einen Knoten vor dem anderen laufen.</translation>
    </message>
    <message>
        <source>it names no node</source>
        <translation>es wird kein Knoten genannt</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export the Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Ziel:</translation>
    </message>
    <message>
        <source>&amp;Step:</source>
        <translation>&amp;Schritt:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>%1, as in the file</source>
        <translation>%1, wie in der Datei</translation>
    </message>
    <message>
        <source>After all passes that do not lower</source>
        <translation>Nach allen Passes, die nicht nach ONNX übersetzen</translation>
    </message>
    <message>
        <source>Step %1, which is on show, with its variables frozen</source>
        <translation>Der gezeigte Schritt %1, mit eingefrorenen Variablen</translation>
    </message>
    <message>
        <source>It cannot be written</source>
        <translation>Es lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>%1 at opset %2; nodes: %L3</source>
        <translation>%1 mit Opset %2; Knoten: %L3</translation>
    </message>
    <message>
        <source>%1; nodes: %L2</source>
        <translation>%1; Knoten: %L2</translation>
    </message>
    <message>
        <source>Set Opset and Target</source>
        <translation>Opset und Ziel festlegen</translation>
    </message>
    <message>
        <source>&amp;Export Model…</source>
        <translation>Modell &amp;exportieren…</translation>
    </message>
    <message>
        <source>the model no longer has the node “%1”</source>
        <translation>das Modell hat den Knoten „%1“ nicht mehr</translation>
    </message>
    <message>
        <source>its narrowing was measured on another model than %1; narrow that one anew</source>
        <translation>die Verschmälerung wurde an einem anderen Modell als %1 gemessen; verschmälern Sie dieses neu</translation>
    </message>
    <message>
        <source>%1 is not the model that the workspace was saved with</source>
        <translation>%1 ist nicht das Modell, mit dem der Arbeitsbereich gespeichert wurde</translation>
    </message>
    <message>
        <source>a pattern can have at most %1 nodes, and no subgraph</source>
        <translation>ein Muster darf höchstens %1 Knoten und keinen Teilgraphen haben</translation>
    </message>
    <message>
        <source>it needs one attribute, its value</source>
        <translation>er braucht genau ein Attribut, seinen Wert</translation>
    </message>
    <message>
        <source>in opset %1, %2</source>
        <translation>in Opset %1: %2</translation>
    </message>
    <message>
        <source>no node reads the input “%1”</source>
        <translation>kein Knoten liest die Eingabe „%1“</translation>
    </message>
    <message>
        <source>a pattern needs outputs, and each must be computed by one of its nodes</source>
        <translation>ein Muster braucht Ausgaben, und jede muss einer seiner Knoten berechnen</translation>
    </message>
    <message>
        <source>it is not connected to the rest of the pattern</source>
        <translation>er ist nicht mit dem Rest des Musters verbunden</translation>
    </message>
    <message>
        <source>ONNX&apos;s text syntax cannot spell %1</source>
        <translation>%1 lässt sich in der Textsyntax von ONNX nicht schreiben</translation>
    </message>
    <message>
        <source>select some nodes that compute</source>
        <translation>wählen Sie Knoten aus, die etwas berechnen</translation>
    </message>
    <message>
        <source>a node with a subgraph cannot be written as text</source>
        <translation>ein Knoten mit Teilgraph lässt sich nicht als Text schreiben</translation>
    </message>
    <message>
        <source>not quantised</source>
        <translation>nicht quantisiert</translation>
    </message>
    <message>
        <source>“%1” is new</source>
        <translation>„%1“ ist neu</translation>
    </message>
    <message>
        <source>“%1” is gone</source>
        <translation>„%1“ ist entfallen</translation>
    </message>
    <message>
        <source>%1 has another form in opset %2 than in %3</source>
        <translation>%1 hat in Opset %2 eine andere Form als in %3</translation>
    </message>
    <message>
        <source>“%1”: %2 becomes %3</source>
        <translation>„%1“: %2 wird zu %3</translation>
    </message>
    <message>
        <source>“%1” comes from elsewhere</source>
        <translation>„%1“ kommt von anderswo</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3</source>
        <translation>%1: %2 wird zu %3</translation>
    </message>
    <message>
        <source>input %1 reads %2, not %3</source>
        <translation>Eingabe %1 liest %2 statt %3</translation>
    </message>
    <message>
        <source>it waits for other nodes</source>
        <translation>er wartet auf andere Knoten</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>other op</source>
        <translation>andere Op</translation>
    </message>
    <message>
        <source>other attribute</source>
        <translation>anderes Attribut</translation>
    </message>
    <message>
        <source>other weight</source>
        <translation>anderes Gewicht</translation>
    </message>
    <message>
        <source>rewired</source>
        <translation>umverdrahtet</translation>
    </message>
    <message>
        <source>input or output</source>
        <translation>Ein- oder Ausgabe</translation>
    </message>
    <message>
        <source>Nothing has changed: both have the same nodes, wiring and weights.</source>
        <translation>Nichts hat sich geändert: Knoten, Verdrahtung und Gewichte sind gleich.</translation>
    </message>
    <message>
        <source>Changes: %1 (%2).</source>
        <translation>Änderungen: %1 (%2).</translation>
    </message>
    <message>
        <source>it samples more or fewer than two axes</source>
        <translation>er tastet mehr oder weniger als zwei Achsen ab</translation>
    </message>
    <message>
        <source>%1 loses the attributes that opset %2 lacks, which say nothing</source>
        <translation>%1 verliert die Attribute, die Opset %2 fehlen und nichts aussagen</translation>
    </message>
    <message>
        <source>opset %1 cannot express it; the lowest that can is %2</source>
        <translation>Opset %1 kann das nicht ausdrücken; das niedrigste, das es kann, ist %2</translation>
    </message>
    <message>
        <source>opset %1 cannot express it (%2); the lowest that can is %3</source>
        <translation>Opset %1 kann das nicht ausdrücken (%2); das niedrigste, das es kann, ist %3</translation>
    </message>
    <message>
        <source>it takes a diagonal</source>
        <translation>er nimmt eine Diagonale</translation>
    </message>
    <message>
        <source>it sums over an axis that broadcasts</source>
        <translation>er summiert über eine Achse mit Broadcasting</translation>
    </message>
    <message>
        <source>only quantising from float32 to integers is written out</source>
        <translation>nur das Quantisieren von float32 zu Ganzzahlen wird ausgeschrieben</translation>
    </message>
    <message>
        <source>it is written out only for integers</source>
        <translation>er wird nur für Ganzzahlen ausgeschrieben</translation>
    </message>
    <message>
        <source>its shape is not known</source>
        <translation>seine Shape ist nicht bekannt</translation>
    </message>
    <message>
        <source>it casts to %1</source>
        <translation>er wandelt in %1 um</translation>
    </message>
    <message>
        <source>only a square is written out</source>
        <translation>nur ein Quadrat wird ausgeschrieben</translation>
    </message>
    <message>
        <source>it is written out only for pictures of real numbers</source>
        <translation>er wird nur für Bilder aus reellen Zahlen ausgeschrieben</translation>
    </message>
    <message>
        <source>Entry %1 of %2 now follows the input</source>
        <translation>Eintrag %1 von %2 folgt jetzt der Eingabe</translation>
    </message>
    <message>
        <source>“%1” has the frozen size, and differs along axis %2</source>
        <translation>„%1“ hat die eingefrorene Größe und unterscheidet sich entlang Achse %2</translation>
    </message>
    <message>
        <source>“%1” is repeated for each sample</source>
        <translation>„%1“ wird für jedes Beispiel wiederholt</translation>
    </message>
    <message>
        <source>Follows the dimensions that you opened through the sizes and constants that froze them.</source>
        <translation>Verfolgt die von Ihnen geöffneten Dimensionen durch die Größen und Konstanten, die sie eingefroren haben.</translation>
    </message>
    <message>
        <source>Axis %1 of the shape %2 now follows the input</source>
        <translation>Achse %1 der Shape %2 folgt jetzt der Eingabe</translation>
    </message>
    <message>
        <source>axis %1 of the shape %2 has no place in the shape %3</source>
        <translation>Achse %1 der Shape %2 hat in der Shape %3 keinen Platz</translation>
    </message>
    <message>
        <source>a size of its input does not grow in proportion to an opened one</source>
        <translation>eine Größe seiner Eingabe wächst nicht proportional zu einer geöffneten</translation>
    </message>
    <message>
        <source>in opset %1, the op cannot give %2</source>
        <translation>in Opset %1 kann die Op nicht %2 liefern</translation>
    </message>
    <message>
        <source>opset %1 cannot be written; choose one from %2 to %3</source>
        <translation>Opset %1 lässt sich nicht schreiben; wählen Sie eines von %2 bis %3</translation>
    </message>
    <message>
        <source>the rule “%1”</source>
        <translation>die Regel „%1“</translation>
    </message>
    <message>
        <source>A match of your rule “%1” is replaced</source>
        <translation>Ein Treffer Ihrer Regel „%1“ wird ersetzt</translation>
    </message>
    <message>
        <source>Replaces the matches of your rules.</source>
        <translation>Ersetzt die Treffer Ihrer Regeln.</translation>
    </message>
    <message>
        <source>%1: a match was not replaced: %2</source>
        <translation>%1: ein Treffer wurde nicht ersetzt: %2</translation>
    </message>
    <message>
        <source>the rule “%1” replaced nothing</source>
        <translation>die Regel „%1“ hat nichts ersetzt</translation>
    </message>
    <message>
        <source>%1 (nodes: %2, such as “%3”)</source>
        <translation>%1 (Knoten: %2, etwa „%3“)</translation>
    </message>
    <message>
        <source>it would depend on its own result</source>
        <translation>er hinge von seinem eigenen Ergebnis ab</translation>
    </message>
    <message>
        <source>only a model of %1 can be written as one</source>
        <translation>nur ein Modell von %1 lässt sich als solches schreiben</translation>
    </message>
    <message>
        <source>an opset, a target and opened dimensions are for ONNX only</source>
        <translation>Opset, Ziel und geöffnete Dimensionen gibt es nur für ONNX</translation>
    </message>
    <message>
        <source>“%1” is open in the inputs already, and the size that the nodes are frozen to was not found</source>
        <translation>„%1“ ist in den Eingaben schon offen, und die Größe, auf die die Knoten eingefroren sind, wurde nicht gefunden</translation>
    </message>
    <message>
        <source>“%1” is not an input with a stated shape and without a default</source>
        <translation>„%1“ ist keine Eingabe mit angegebener Shape und ohne Standardwert</translation>
    </message>
    <message>
        <source>axis %1 of the input “%2” is empty</source>
        <translation>Achse %1 der Eingabe „%2“ ist leer</translation>
    </message>
    <message>
        <source>“%1” cannot name both a size of %2 and one of %3</source>
        <translation>„%1“ kann nicht zugleich eine Größe von %2 und eine von %3 benennen</translation>
    </message>
    <message>
        <source>it mixes the samples along “%1”: together, they do not give what each gives alone</source>
        <translation>er vermischt die Beispiele entlang „%1“: zusammen ergeben sie nicht, was jedes einzeln ergibt</translation>
    </message>
    <message>
        <source>an output does not follow “%1”</source>
        <translation>eine Ausgabe folgt „%1“ nicht</translation>
    </message>
    <message>
        <source>it cannot take another size of “%1” (%2)</source>
        <translation>er verträgt keine andere Größe von „%1“ (%2)</translation>
    </message>
    <message>
        <source>the result of “%1” leaves these nodes and comes back to them</source>
        <translation>das Ergebnis von „%1“ verlässt diese Knoten und kehrt zu ihnen zurück</translation>
    </message>
    <message>
        <source>“%1” is read elsewhere, and the replacement does not make it</source>
        <translation>„%1“ wird anderswo gelesen, und der Ersatz erzeugt es nicht</translation>
    </message>
    <message>
        <source>opset %1 has no such op</source>
        <translation>Opset %1 hat keine solche Op</translation>
    </message>
    <message>
        <source>the graph has %1 inputs and %2 outputs, but needs %3 and %4</source>
        <translation>der Graph hat %1 Eingaben und %2 Ausgaben, braucht aber %3 und %4</translation>
    </message>
    <message>
        <source>the nodes are not all in one graph</source>
        <translation>die Knoten liegen nicht alle in einem Graphen</translation>
    </message>
    <message>
        <source>“%1” is in another graph</source>
        <translation>„%1“ liegt in einem anderen Graphen</translation>
    </message>
    <message>
        <source>“%1” has no input %2</source>
        <translation>„%1“ hat keine Eingabe %2</translation>
    </message>
    <message>
        <source>no node makes or reads “%1”</source>
        <translation>kein Knoten erzeugt oder liest „%1“</translation>
    </message>
    <message>
        <source>it names no value to read</source>
        <translation>es wird kein Wert genannt, der zu lesen wäre</translation>
    </message>
    <message>
        <source>the output “%1” is now “%2”</source>
        <translation>die Ausgabe „%1“ ist jetzt „%2“</translation>
    </message>
    <message>
        <source>input %1 of “%2” now reads “%3”</source>
        <translation>Eingabe %1 von „%2“ liest jetzt „%3“</translation>
    </message>
    <message>
        <source>it has no graph</source>
        <translation>es fehlt der Graph</translation>
    </message>
    <message>
        <source>%1 is inserted after “%2”</source>
        <translation>%1 wird nach „%2“ eingefügt</translation>
    </message>
    <message>
        <source>none of the nodes makes “%1”</source>
        <translation>keiner der Knoten erzeugt „%1“</translation>
    </message>
    <message>
        <source>your graph takes the place of “%1” (nodes: %2)</source>
        <translation>Ihr Graph tritt an die Stelle von „%1“ (Knoten: %2)</translation>
    </message>
    <message>
        <source>“%1” is still read, and no single value could take its place; bypass the node, or mark that as an input</source>
        <translation>„%1“ wird noch gelesen, und kein einzelner Wert könnte an seine Stelle treten; überbrücken Sie den Knoten, oder markieren Sie den Wert als Eingabe</translation>
    </message>
    <message>
        <source>the model would have no output</source>
        <translation>das Modell hätte keine Ausgabe</translation>
    </message>
    <message>
        <source>“%1” is deleted (nodes: %2)</source>
        <translation>„%1“ wird gelöscht (Knoten: %2)</translation>
    </message>
    <message>
        <source>“%1” is an input already, or is inside a body</source>
        <translation>„%1“ ist schon eine Eingabe oder liegt in einem Rumpf</translation>
    </message>
    <message>
        <source>“%1” is %2, and cannot be %3</source>
        <translation>„%1“ ist %2 und kann nicht %3 sein</translation>
    </message>
    <message>
        <source>“%1” becomes the input “%2” (nodes cut off: %3)</source>
        <translation>„%1“ wird zur Eingabe „%2“ (abgeschnittene Knoten: %3)</translation>
    </message>
    <message>
        <source>%1 is no order of the axes of %2</source>
        <translation>%1 ist keine Reihenfolge der Achsen von %2</translation>
    </message>
    <message>
        <source>“%1” gets its axes in the order %2</source>
        <translation>„%1“ erhält seine Achsen in der Reihenfolge %2</translation>
    </message>
    <message>
        <source>control edges join two TensorFlow nodes of one graph</source>
        <translation>Kontrollkanten verbinden zwei TensorFlow-Knoten eines Graphen</translation>
    </message>
    <message>
        <source>it waits for “%1” already</source>
        <translation>er wartet schon auf „%1“</translation>
    </message>
    <message>
        <source>it does not wait for “%1”</source>
        <translation>er wartet nicht auf „%1“</translation>
    </message>
    <message>
        <source>“%1” no longer waits for “%2”</source>
        <translation>„%1“ wartet nicht mehr auf „%2“</translation>
    </message>
    <message>
        <source>“%1” now waits for “%2”</source>
        <translation>„%1“ wartet jetzt auf „%2“</translation>
    </message>
    <message>
        <source>a model cannot be written as “%1”</source>
        <translation>ein Modell lässt sich nicht als „%1“ schreiben</translation>
    </message>
    <message>
        <source>there are no two samples of one shape</source>
        <translation>es gibt keine zwei Beispiele mit gleicher Shape</translation>
    </message>
    <message>
        <source>a batch of %1 gives what its samples give alone</source>
        <translation>ein Batch von %1 ergibt dasselbe wie seine Beispiele einzeln</translation>
    </message>
    <message>
        <source>“rules” must be a list of rules</source>
        <translation>„rules“ muss eine Liste von Regeln sein</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>two rules are named “%1”</source>
        <translation>zwei Regeln heißen „%1“</translation>
    </message>
    <message>
        <source>a rule needs a “name”, and a graph to “find”</source>
        <translation>eine Regel braucht „name“ und unter „find“ einen Graphen</translation>
    </message>
    <message>
        <source>the pattern has %1 inputs and %2 outputs, but its replacement has %3 and %4</source>
        <translation>das Muster hat %1 Eingaben und %2 Ausgaben, sein Ersatz aber %3 und %4</translation>
    </message>
    <message>
        <source>the replacement uses %1, which opset %2 does not have</source>
        <translation>der Ersatz verwendet %1, das es in Opset %2 nicht gibt</translation>
    </message>
    <message>
        <source>the replacement uses @%1, which the pattern does not capture</source>
        <translation>der Ersatz verwendet @%1, das das Muster nicht erfasst</translation>
    </message>
    <message>
        <source>a GraphDef cannot hold a subgraph</source>
        <translation>ein GraphDef kann keinen Teilgraphen enthalten</translation>
    </message>
    <message>
        <source>it is not an op of TensorFlow</source>
        <translation>er ist keine Op von TensorFlow</translation>
    </message>
    <message>
        <source>it computes on quantised types, which are not written</source>
        <translation>er rechnet mit quantisierten Typen, die nicht geschrieben werden</translation>
    </message>
    <message>
        <source>it is a variable that is not frozen</source>
        <translation>er ist eine Variable, die nicht eingefroren ist</translation>
    </message>
    <message>
        <source>it takes an attribute from the call of its function</source>
        <translation>er übernimmt ein Attribut aus dem Aufruf seiner Funktion</translation>
    </message>
    <message>
        <source>a GraphDef cannot hold more than 2 GB</source>
        <translation>ein GraphDef kann nicht mehr als 2 GB enthalten</translation>
    </message>
    <message>
        <source>Changes from %1 to %2 – opscope</source>
        <translation>Änderungen von %1 zu %2 – opscope</translation>
    </message>
    <message>
        <source>Looking for changes…</source>
        <translation>Änderungen werden gesucht…</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Nachher: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Click it, then drag it to the node that should read it</source>
        <translation>Anklicken, dann zu dem Knoten ziehen, der den Wert lesen soll</translation>
    </message>
    <message>
        <source>Matches of your rule</source>
        <translation>Treffer Ihrer Regel</translation>
    </message>
    <message>
        <source>the edit is refused: %1</source>
        <translation>die Bearbeitung wird abgelehnt: %1</translation>
    </message>
    <message>
        <source>No step changes the results, and a batch gives what its samples give alone.</source>
        <translation>Kein Schritt ändert die Ergebnisse, und ein Batch ergibt dasselbe wie seine Beispiele einzeln.</translation>
    </message>
    <message>
        <source>this opscope was built without %1</source>
        <translation>dieses opscope wurde ohne %1 gebaut</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>Kein Befehl enthält diese Wörter.</translation>
    </message>
</context>
</TS>
