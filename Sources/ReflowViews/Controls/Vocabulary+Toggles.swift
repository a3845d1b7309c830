import ReflowInterpreter

extension Vocabulary {
    mutating func declareToggles() {
        styles("toggleStyle", "ToggleStyle", builtIn: [.switch, .button, .checkbox])
        view(
            "Toggle",
            """
            \(Forms.titledWithIcon("isOn: Binding<Bool>"))
            init(isOn: Binding<Bool>, label: () -> Label)
            init(_ configuration: ToggleStyleConfiguration)
            """
        ) { call in
            let given: StyleConfiguration? = call.configuration()
            let label: Value? = try given?.members["label"] ?? call.label()
            let isOn: BindingValue = try given?.binding?.value ?? call.binding("isOn") ?? .constant(.bool(false))
            return { (scope: Scope) in [scope.tappable(try Self.toggle(label, isOn: isOn, in: scope), isOn.toggle)] }
        }
    }

    private static func toggle(_ label: Value?, isOn: BindingValue, in scope: Scope) throws -> Element {
        let members: [Symbol: Value] = ["label": label ?? .void, "isMixed": .bool(false)]
        if let styled = try scope.styledControl("toggleStyle", members, binding: ("isOn", isOn)) { return styled }
        if scope.builtInStyle("toggleStyle") == .button {
            return try ButtonView(label: label).standard(.bordered, in: scope)
        }
        let (state, tint) = (try isOn.isTrue(in: scope.interpreter), scope.environment.style.tint)
        let paint: Paint = !state ? .tertiaryLabel : tint == .accent ? .green : tint
        return try scope.controlRow(
            label, scope.piece("Switch", 1, width: 61, height: 28, paint: paint, as: .toggle(isOn: state)))
    }
}
