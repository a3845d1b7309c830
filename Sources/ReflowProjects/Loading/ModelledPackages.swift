import ReflowFiles
import ReflowInterpreter
import ReflowPackages

/// Puts reflow's models of packages in the place of the real ones.
package struct ModelledPackages: Sendable {
    /// The models' names that the project uses for modules of its own.
    private var taken: Set<String> = []
    private var replaced: Set<String> = []
    private var imports: Set<String> = []

    package init() {}

    init(_ files: [SourceFile]) {
        for model in PackageModel.all {
            let own: [SourceFile] = files.filter { $0.module.name == model.name }
            let real: Set<String> = Set(own.filter { Path.name(of: $0.path) == model.landmark }.map(\.module.id))
            if real.isEmpty, !own.isEmpty { taken.insert(model.name) }
            replaced.formUnion(real)
        }
    }

    package var files: [SourceFile] { PackageModel.needed(by: imports.subtracting(taken)).map(\.file) }

    func replaces(_ file: SourceFile) -> Bool { replaced.contains(file.module.id) }

    mutating func yield(to files: [SourceFile]) {
        replaced.subtract(files.map(\.module.id))
        taken.formUnion(files.map(\.module.name))
    }

    package mutating func note(importsOf files: [SourceFile]) {
        let names: Set<String> = Set(PackageModel.all.map(\.name))
        for found in LargeStack.mapConcurrently(files, { FileIndex.leadingImports(of: $0.text) }) {
            imports.formUnion(names.intersection(found))
        }
    }

    /// With what the models' macros add.
    package func expanding(_ files: [SourceFile]) -> [SourceFile] {
        guard !imports.subtracting(taken).isDisjoint(with: MacroExpansion.providers) else { return files }
        return LargeStack.mapConcurrently(files) { MacroExpansion.expanded($0) }
    }
}
