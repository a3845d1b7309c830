import ReflowInterpreter
import ReflowLayout

/// A `Text`.
struct TextValue: BuiltinView {
    static let typeName: Symbol = "Text"

    enum Content: Sendable {
        /// Translated, and read as Markdown.
        case key(StringLiteral, table: String?)
        case verbatim(String)
        case attributed(AttributedText)
        /// Texts and images, each with its own modifiers.
        case joined([Value])
        /// A string that reflow could not work out, by the name that it stumbled on.
        case unknown(String)

        init?(_ value: Value, in interpreter: Interpreter) throws {
            switch value.unwrapped {
            case .literal(let literal): self = .key(literal, table: nil)
            case .string(let text): self = .verbatim(text)
            case .unknown(let unknown): self = .unknown(unknown.name)
            case .native(let box):
                guard let text = box.payload as? AttributedText else { return nil }
                self = .attributed(text)
            case .implicit(let chain):
                guard
                    let resolved = try interpreter.resolve(chain, as: "LocalizedStringKey")
                        ?? interpreter.resolve(chain, as: "String")
                else { return nil }
                try self.init(resolved, in: interpreter)
            default: return nil
            }
        }
    }

    let content: Content
    let site: Site

    init(_ content: Content, at site: Site) {
        self.content = content
        self.site = site
    }

    var nativeDescription: String { "Text" }

    func elements(in outer: Scope) throws -> [Element] {
        var scope: Scope = outer
        scope.site = site
        let options: TextOptions = scope.environment.text
        let text: TextContent = options.content(of: try runs(in: scope))
        let string: String = text.string
        try scope.interpreter.spend(string.utf8.count * 2)
        if let name = options.font?.missingName {
            scope.warn(
                .guessedSize, "the font \(name) is measured as the system font",
                advice: "load the folder that holds its font file")
        }
        var isGuess: Bool = false
        if case .unknown = content { isGuess = true }
        let appearance: Appearance = Appearance(paint: scope.environment.style.foreground)
        return [scope.view(.text, .text(text), text: string, isEstimated: isGuess, appearance: appearance)]
    }

    private func runs(in scope: Scope) throws -> [TextRun] {
        switch content {
        case .verbatim(let string): return [scope.run(string)]
        case .unknown(let name): return [scope.run(name)]
        case .joined(let parts): return try parts.enumerated().flatMap { try scope.child($0).runs(of: $1) }
        case .attributed(let text): return try text.runs.map { try scope.run($0) }
        case .key(let literal, let table):
            if literal.interpolations.contains(where: { scope.interpreter.conforms($0.value, to: "View") }) {
                return try TextValue(.joined(Self.parts(of: literal)), at: site).runs(in: scope)
            }
            let translator: Translator = Translator(
                resources: scope.runtime.project.resources, locale: scope.traits.locale)
            let string: String = translator.lookUp(literal, table: table) ?? literal.text
            guard
                literal.pieces.contains(where: Markdown.mayOccur)
                    || literal.interpolations.isEmpty && Markdown.mayOccur(in: string)
            else { return [scope.run(string)] }
            return Markdown(string).spans.map { (span: Markdown.Span) -> TextRun in
                var run: TextRun = scope.run(span.text)
                run.font = span.variation.applied(to: run.font)
                return run
            }
        }
    }

    private static func parts(of literal: StringLiteral) -> [Value] {
        literal.pieces.enumerated().flatMap { (index: Int, piece: String) -> [Value] in
            guard index < literal.interpolations.count else { return [.string(piece)] }
            let interpolation: StringLiteral.Interpolation = literal.interpolations[index]
            if case .native = interpolation.value, interpolation.value.native(DateValue.self) == nil {
                return [.string(piece), interpolation.value]
            }
            return [.string(piece), .string(interpolation.text)]
        }
    }

    static func define(_ type: inout NativeMembers) {
        type.initializer(
            """
            init(_ key: LocalizedStringKey, tableName: String? = nil, bundle _: Bundle? = nil,
                comment _: StaticString? = nil)
            init(verbatim content: String)
            init(_ input: F.FormatInput, format: F)
            init(_ date: Date, style: Text.DateStyle)
            init(_ subject: Subject, formatter: Formatter)
            init(timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true,
                showsHours: Bool = true)
            """
        ) { Value(TextValue(try parse(&$0), at: Site(name: typeName, position: $0.position))) }
        type.operation("+ (left: Text, right: Text) -> Text") { call in
            Value(
                TextValue(
                    .joined([try call.required(), try call.required()]),
                    at: Site(name: typeName, position: call.position)))
        }
    }

    private static func parse(_ call: inout Call) throws -> Content {
        if let verbatim = call.value("verbatim") {
            return verbatim.asString.map(Content.verbatim) ?? .unknown(verbatim.summary)
        }
        if call.has("timerInterval") { return .verbatim(try call.timerText()) }
        let first: Value = try call.required()
        let table: String? = try call.optional("tableName")
        if let style = call.value("format") ?? call.value("style") ?? call.value("formatter"), !first.isUnknown {
            return .verbatim(try call.interpreter.format(first, style: style))
        }
        if case .range(let range) = first, let start = range.lower, let end = range.upper {
            let times: [String] = try [start, end].map {
                try call.interpreter.format($0, style: Symbol("time").asValue)
            }
            return .verbatim(times.joined(separator: "–"))
        }
        switch try Content(first, in: call.interpreter) {
        case .key(let literal, _): return .key(literal, table: table)
        case let content?: return content
        case nil where first.native(ImageValue.self) != nil: return .joined([first])
        case nil: return .verbatim(try call.interpreter.describe(first))
        }
    }
}
