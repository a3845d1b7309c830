import ReflowInterpreter

/// How a root's value is made.
enum RootOrigin: Sendable {
    /// An app, or the type made for a `#Preview` or for top-level expressions.
    case type(DeclaredType)
    /// Whether it needs arguments is asked late, since only its members can tell.
    case view(DeclaredType, in: Program)
    case provider(ProvidedPreview)
    /// The type made for a `#Preview(as:)`.
    case widget(DeclaredType)
    case expression(LooseExpression)

    var position: SourcePosition {
        switch self {
        case .type(let type), .view(let type, _), .widget(let type): type.position
        case .provider(let preview): preview.provider.position
        case .expression: .nowhere
        }
    }

    /// The view, if its arguments have to be made up.
    var sampledType: DeclaredType? {
        guard case .view(let type, let program) = self else { return nil }
        return Interpreter(program: program, library: Vocabulary.library).needsArguments(type) ? type : nil
    }

    func makeValue(in interpreter: Interpreter) throws -> Value {
        switch self {
        case .type(let type): try interpreter.instantiate(type)
        case .view(let type, _):
            try interpreter.needsArguments(type)
                ? interpreter.sample(of: .declared(type)) : interpreter.instantiate(type)
        case .provider(let preview): preview.view
        case .widget(let type):
            try WidgetConfiguration.view(ofPreview: interpreter.instantiate(type), at: type.position, in: interpreter)
        case .expression(let expression): try interpreter.evaluate(expression)
        }
    }

    /// The properties of `type` that were given made-up values.
    func sampledProperties(of type: DeclaredType) -> [Symbol] {
        guard case .view(let view, _) = self, view === type, sampledType != nil else { return [] }
        let given: [Symbol?] = [nil, "Binding", "State", "ObservedObject", "Bindable"]
        return type.storedProperties.filter { !$0.hasDefault && given.contains($0.wrapper) }.map(\.name)
    }

    func warnAboutSamples(in scope: Scope) {
        guard let type = sampledType else { return }
        let names: String = sampledProperties(of: type).map(\.text).joined(separator: ", ")
        scope.warn(
            .sampleValue,
            "\(type.name) has no preview, so it gets sample values" + (names.isEmpty ? "" : " for \(names)"),
            advice: "`state` lists them and `set` changes them; or add a #Preview")
    }

}
