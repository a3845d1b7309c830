import ReflowInterpreter

extension Vocabulary {
    /// Declares a modifier such as `buttonStyle`, its protocols, and its built-in styles, separated by spaces.
    ///
    /// Each built-in style also gets its older spelling: `PlainButtonStyle()` for `.plain`.
    mutating func styles(_ name: Symbol, _ protocols: Symbol..., builtIn: String) {
        let known: [Symbol] = ("automatic " + builtIn).utf8.split(separator: 32).map {
            Symbol(String(decoding: $0, as: UTF8.self))
        }
        for type in protocols { library.define(type) }
        for style in known {
            let word: String =
                style == "automatic" ? "Default" : style.text.prefix(1).uppercased() + style.text.dropFirst()
            library.define(Symbol(word + protocols[0].text)) {
                $0.initializer(Self.forms(ofStyle: style)) { _ in style.asValue }
            }
        }
        modifier("\(name)(_ style: some \(protocols[0]))") { call in
            let given: Value = try call.required()
            if given.declaredType != nil { return .setting(name, to: given) }
            if case .implicit(let chain) = given {
                if chain.firstName.map(known.contains) == true { return .setting(name, to: given) }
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

    /// What the older spellings of styles take is only drawn.
    private static func forms(ofStyle style: Symbol) -> String {
        switch style {
        case "page": "init(indexDisplayMode _: PageTabViewStyle.IndexDisplayMode = .automatic)"
        case "switch", "linear", "circular", "bordered": "init(); init(tint _: Color)"
        case "inset": "init(); init(alternatesRowBackgrounds _: Bool)"
        default: "init()"
        }
    }
}
