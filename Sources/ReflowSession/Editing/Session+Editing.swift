import ReflowFiles
import ReflowViews

extension Session {
    /// Lays out again with the edits made, in order. With `writing`, the files change too, all or none.
    package mutating func apply(_ edits: [SourceEdit], writing: Bool, _ report: inout Report) throws {
        var edited = project
        for edit in edits { edited = try edited.applying(edit) }
        let wholes = edits.grouped(by: \.file).map { (steps: [SourceEdit]) -> SourceEdit in
            var whole = SourceEdit(file: steps[0].file, original: steps[0].original)
            whole.replace(0..<whole.original.utf8.count, with: steps[steps.count - 1].edited)
            return whole
        }
        if writing, let loose = wholes.first(where: { !isOnDisk($0.file) }) {
            throw CommandError("\(loose.file) is not a file, so there is nothing to write to.")
        }
        let files = writing ? try wholes.map { try $0.onDisk() } : []
        state.stage.replaceProject(edited)
        try settle(&report, saving: .reload)
        for (index, file) in files.enumerated() {
            do {
                try file.write()
            } catch {
                for written in files[..<index] { try? written.restore() }
                throw error
            }
        }
        state.writtenFiles += files
    }

    /// Puts back the files that were written since an earlier state, unless they were edited meanwhile.
    func restoreFiles(to earlier: SessionState) throws(FileError) {
        let files = state.writtenFiles.dropFirst(earlier.writtenFiles.count)
        for file in files where try Disk.bytes(at: file.path) != file.after { throw .changedMeanwhile(file.path) }
        for file in files.reversed() { try file.restore() }
    }

    /// False for pasted source and built-in scenes.
    func isOnDisk(_ file: String) -> Bool { !file.hasPrefix("<") && file != scene?.path }
}
