import ReflowInterpreter

/// A module of a project, and the files of it that were loaded.
package struct ModuleSummary: Sendable {
    package let name: String
    package let platform: String
    package let flags: [String]
    /// What sets it apart from a module that a manifest declares, if anything.
    package let origin: String?
    package fileprivate(set) var files: [String] = []

    fileprivate init(_ module: Module) {
        name = module.name
        platform = module.settings.platform.rawValue
        flags = module.settings.flags.sorted()
        origin =
            switch module.role {
            case .model: "modelled"
            case .standIns: "stand-ins"
            case .source: module.isTests ? "tests" : module.isInferred ? "in no target" : nil
            }
    }
}

extension Project {
    /// In the order of their first files.
    package var modules: [ModuleSummary] {
        var places: [String: Int] = [:]
        var modules: [ModuleSummary] = []
        for file in program.files {
            let place: Int = places[file.module.id] ?? modules.count
            if places.updateValue(place, forKey: file.module.id) == nil { modules.append(ModuleSummary(file.module)) }
            modules[place].files.append(file.path)
        }
        return modules
    }
}
