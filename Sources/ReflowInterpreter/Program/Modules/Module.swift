/// Files that Swift compiles together.
package struct Module: Sendable, Hashable {
    package enum Role: Sendable {
        case source
        /// reflow's own model of a package.
        case model
        /// Files whose declarations take the place of the project's.
        case standIns
    }

    /// Unique within a program. Names are not: a framework may be built for the phone and for the watch.
    package var id: String
    package var name: String
    /// Modules with the same one share their `package` declarations.
    package var packageID: String?
    /// The identifiers of the modules that it is built on, directly or not.
    package var dependencies: [String] = []
    /// For files that no target lists, the module among whose files they lie. They see all of that module.
    package var host: String?
    package var role: Role = .source
    package var isTests: Bool = false
    /// Whether only folders speak for it. It may then be several modules, so the nearest of two namesakes wins.
    package var isInferred: Bool = false
    package var settings: BuildSettings = BuildSettings()

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }

    /// The module of files that nothing places elsewhere.
    package static let main: Module = {
        var module = Module(id: "", name: "main")
        module.isInferred = true
        return module
    }()
}
