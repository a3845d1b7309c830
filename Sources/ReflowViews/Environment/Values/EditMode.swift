import ReflowInterpreter

enum EditMode: String, NativeValue, CaseIterable {
    case inactive, transient, active

    static let typeName: Symbol = "EditMode"
    /// The binding that each screen has, for where source gives none.
    static let screenKey: Symbol = "screen's edit mode"
}

extension Scope {
    var editMode: BindingValue? { (environment["editMode"] ?? environment[EditMode.screenKey])?.unwrapped.native() }

    func isEditing() throws -> Bool {
        try editMode.flatMap { try interpreter.convert($0.get(in: interpreter)) } == EditMode.active
    }
}
