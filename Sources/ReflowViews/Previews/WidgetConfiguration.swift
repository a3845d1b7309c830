import ReflowInterpreter

/// The `body` of a widget.
struct WidgetConfiguration: NativeValue {
    static let typeName: Symbol = "WidgetConfiguration"

    private let provider: Value
    private let content: Function
    private var hasMargins: Bool = true

    init(_ call: inout Call) throws {
        provider = call.value("provider") ?? .void
        content = try call.requiredClosure("content")
    }

    var nativeDescription: String { Self.typeName.text }

    static func define(_ type: inout NativeMembers) {
        type.method("contentMarginsDisabled") { call in
            var configuration: WidgetConfiguration = try call.this()
            configuration.hasMargins = false
            return configuration.asValue
        }
    }

    /// What a `#Preview(as:)` shows: its widget with the first entry of its timeline, or else the placeholder.
    static func view(ofPreview preview: Value, at position: SourcePosition, in interpreter: Interpreter) throws -> Value
    {
        guard let widget = try interpreter.member("body", of: preview) else { return .void }
        guard let configuration: WidgetConfiguration = try interpreter.member("body", of: widget)?.native(),
            let family: WidgetFamily = try interpreter.member(Preview.familyName, of: preview).flatMap({
                try interpreter.convert($0)
            })
        else { return .unknown(Unknown(name: widget.declaredType?.name ?? "Widget", position: position)) }
        var entry: Value? = try interpreter.member(Preview.timelineName, of: preview)
        while case .built(let block) = entry { entry = block.items.first { !$0.value.isNil }?.value }
        let context: Value = .unknown(Unknown(name: "context", position: position))
        let shown: Value =
            try entry ?? interpreter.callMethod(
                "placeholder", on: configuration.provider, [Argument(context, label: "in")])
            ?? interpreter.unknown("entry", "this preview has no timeline entry")
        let view: Value = ViewValue.opaque(at: position) { try $0.build(configuration.content, [shown]) }
        let site = Site(name: "widget", position: position, isImplicit: true)
        return Value(ModifiedView(view, family.framing(hasMargins: configuration.hasMargins), at: site))
    }
}
