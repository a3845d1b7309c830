import ReflowInterpreter

extension Vocabulary {
    /// Declares a modifier such as `buttonStyle`, its protocols, and its built-in styles.
    ///
    /// Each built-in style also gets its older spelling: `PlainButtonStyle()` for `.plain`.
    mutating func styles(_ name: Symbol, _ protocols: Symbol..., builtIn: [BuiltInStyle]) {
        let known: [BuiltInStyle] = [.automatic] + builtIn
        for type in protocols { library.define(type) }
        for style in known {
            library.define(Symbol(style.typePrefix + protocols[0].text)) {
                $0.initializer(style.initializers) { _ in style.asValue }
            }
        }
        modifier("\(name)(_ style: some \(protocols[0]))") { call in
            let given: Value = try call.required()
            if given.declaredType != nil { return .setting(name, to: given) }
            if case .implicit(let chain) = given {
                if known.contains(where: { $0.rawValue == chain.firstName?.text }) { return .setting(name, to: given) }
                for type in protocols {
                    let style: Value? = try call.interpreter.silently { try call.interpreter.resolve(chain, as: type) }
                    if let style, !style.isUnknown { return .setting(name, to: style) }
                }
            }
            if !given.isUnknown {
                call.interpreter.warn("unknown style \(given.summary) is ignored", at: call.position)
            }
            return .none
        }
    }
}
