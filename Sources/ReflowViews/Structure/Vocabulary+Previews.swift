import ReflowInterpreter

extension Vocabulary {
    mutating func declarePreviews() {
        library.define("PreviewTrait") {
            $0.staticMethod("modifier(_ modifier: some PreviewModifier)") { try $0.required() }
        }
        modifier("previewLayout(_ value: PreviewLayout); previewInterfaceOrientation(_ value: InterfaceOrientation)") {
            try PreviewTraits.effect(of: $0.required(), in: $0.interpreter) ?? .none
        }
        for name in ["PreviewLayout", "InterfaceOrientation"] as [Symbol] {
            library.define(name) { type in
                type.unknownStaticMember { call in
                    let step: MemberChain.Step =
                        call.arguments.isEmpty ? .member(call.name) : .call(call.name, call.rest())
                    return .implicit(MemberChain([step], at: call.position))
                }
            }
        }
        modifier("previewDisplayName(_ value: String?)") { call in
            call.value()?.asString.map { .trait(ProvidedPreview.DisplayName(text: $0)) } ?? Effect.none
        }
        // A device is only its name.
        library.define("PreviewDevice") { type in
            type.initializer("init(rawValue: String); init(stringLiteral: String)") {
                try $0.required($0.arguments.first?.label)
            }
        }
        modifier("previewDevice(_ value: PreviewDevice?)") { call in
            var device: Value = try call.required()
            if case .implicit(let chain) = device { device = chain.firstArguments.first?.value ?? device }
            guard let name = device.asString else { return .none }
            return .signal(SceneSetting { $0.previewDevice = $0.previewDevice ?? name })
        }
    }
}
