import ReflowFiles
import ReflowSession

extension Shell {
    /// Before anything is lost, a person at the prompt is asked. Elsewhere a copy is kept.
    func write(_ output: some Sealed, to name: Word, report: inout Report) throws(FileError) {
        let path: String = session.resolve(path: name.text)
        var confirm: (() -> Bool)?
        if let person, runningScripts.isEmpty, !isPresenting {
            confirm = { [console] in
                console.print([.paragraph("\(path, .place) exists, and is not reflow's own unedited output.")])
                return person.confirms("Replace it?")
            }
        }
        guard let backup = try FileWriter().write(output, to: path, confirm: confirm) else { return }
        report.data.append(("backup", .text(backup)))
        asides.append("What was in \(path, .place) is kept as \(backup, .place).")
    }
}
