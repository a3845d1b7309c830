import ReflowInterpreter

/// A package that many apps use and that reflow cannot run as it is, written again from its documented behaviour.
///
/// A model is Swift source, and is interpreted like the app's. It leaves out type checking: any value fits `Untyped`,
/// and passes through it unchanged. What source cannot say, it asks of `_Model`.
package struct PackageModel: Sendable {
    package static let all: [PackageModel] = [
        .safeSymbols, .kingfisher, .nuke, .webImage, .dependencies, .dependenciesMacros, .casePaths,
        .identifiedCollections, .sharing, .composableArchitecture, .orderedCollections, .collections, .algorithms,
        .tagged,
        .keychainAccess, .keychainSwift,
    ]

    /// What `import` calls it.
    package let name: String
    /// A file that the real package has, which tells it from a project's own module of the same name. Without one,
    /// the model serves only where the real source is absent.
    package let landmark: String?
    let source: String

    /// The models that some imports name, with those that they build on.
    package static func needed(by imports: Set<String>) -> [PackageModel] {
        var names: Set<String> = imports
        // Each builds only on those before it.
        for model in all.reversed() where names.contains(model.name) {
            names.formUnion(FileIndex.leadingImports(of: model.source))
        }
        return all.filter { names.contains($0.name) }
    }

    package var file: SourceFile {
        var module = Module(id: "model of " + name, name: name)
        module.role = .model
        return SourceFile(path: name + " (modelled)", text: source, module: module)
    }
}
