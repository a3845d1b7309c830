import ReflowInterpreter

/// What a manifest says of one module. Paths are absolute.
struct Target: Sendable {
    /// In the order in which they lay claim to a file that several share.
    enum Kind: Comparable, Sendable {
        case app, library, appExtension, tool, tests
    }

    enum Dependency: Sendable {
        /// Another target of the same manifest, by its module's identifier.
        case target(String)
        /// A package's product or a framework, whose source may be absent.
        case product(String)
    }

    var module: Module
    let kind: Kind
    /// The folder of a package's target, or else of the project.
    let folder: String
    /// Files, and folders with all that they hold.
    var included: [String] = []
    var excluded: [String] = []
    /// Those of an Xcode target.
    var xcodeSettings: XcodeSettings?
    var dependencies: [Dependency] = []

    init(_ name: String, id: String, kind: Kind, folder: String) {
        module = Module(id: id, name: Self.moduleName(for: name))
        module.isTests = kind == .tests
        module.settings.knowsAllModules = true
        self.kind = kind
        self.folder = folder
    }

    /// Both build systems turn `Food Truck` into `Food_Truck`.
    static func moduleName(for name: String) -> String {
        String(name.enumerated().map { $1.isLetter || ($1.isNumber && $0 > 0) ? $1 : "_" })
    }
}
