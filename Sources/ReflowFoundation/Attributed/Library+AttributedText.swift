import Foundation
import ReflowInterpreter

/// `AttributedString.MarkdownParsingOptions`.
private struct MarkdownOptions: NativeValue, Equatable {
    enum Syntax: Choice {
        case full, inlineOnly, inlineOnlyPreservingWhitespace

        static let choices: Choices<Self> = Choices(
            "AttributedString.MarkdownParsingOptions.InterpretedSyntax",
            [
                "full": .full, "inlineOnly": .inlineOnly,
                "inlineOnlyPreservingWhitespace": .inlineOnlyPreservingWhitespace,
            ])
    }

    static let typeName: Symbol = "AttributedString.MarkdownParsingOptions"

    var syntax: Syntax = .full
}

extension Library {
    mutating func addAttributedText() {
        define(options: InlineIntent.self)
        define(choices: MarkdownOptions.Syntax.self)
        bridge(MarkdownOptions.self) { type in
            type.initializer(
                """
                init(allowsExtendedAttributes _: Bool = false, interpretedSyntax: \(MarkdownOptions.Syntax.typeName) = .full,
                    failurePolicy _: Any? = nil, languageCode _: String? = nil)
                """
            ) { try MarkdownOptions(syntax: $0.required("interpretedSyntax")) }
            type.field("interpretedSyntax: \(MarkdownOptions.Syntax.typeName)", \.syntax)
        }
        bridge(AttributedText.self, conformances: ["Hashable"]) { type in
            type.addInitializers()
            type.addReading()
            type.addEditing()
            type.addAttributes()
        }
        alias("AttributedSubstring", for: AttributedText.typeName)
        bridge(Attributes.self, conformances: ["Hashable"]) { $0.addMembers() }
        addAttributedObject()
        addRunSlices()
    }
}

extension Bridge<AttributedText> {
    fileprivate mutating func addInitializers() {
        acceptLiterals()
        initializer(
            "init(_ text: Any = \"\", attributes: AttributeContainer? = nil, including _: Any? = nil); init(stringLiteral: String)"
        ) {
            call in
            let given: Value = try call.value("stringLiteral") ?? call.required()
            if let whole = try given.native(AttributedText.self)
                ?? given.native(AttributedObject.self)?.text(in: call.interpreter)
            {
                return AttributedText(whole.runs)
            }
            guard let text = given.asString else { throw Call.Mismatch() }
            return try AttributedText([
                .init(text: text, attributes: (call.optional("attributes") as Attributes?)?.values ?? [:])
            ])
        }
        initializer("init(markdown: String, options: \(MarkdownOptions.typeName)? = nil, baseURL _: URL? = nil)") {
            call in
            let syntax = try (call.optional("options") as MarkdownOptions?)?.syntax ?? .full
            var text: String =
                try (call.optional("markdown") as Data?).map { String(decoding: $0, as: UTF8.self) }
                ?? call.required("markdown")
            if syntax == .inlineOnly { text = text.split(whereSeparator: \.isWhitespace).joined(separator: " ") }
            return try Markdown.read(text, isInline: syntax != .full, in: call.interpreter)
        }
    }

    fileprivate mutating func addReading() {
        property("characters: String") {
            $0.characters.startIndex == $0.characters.base.startIndex ? Value.string($0.text) : $0.characters.asValue
        }
        property("startIndex: String.Index") { $0.characters.value(of: $0.characters.startIndex) }
        property("endIndex: String.Index") { $0.characters.value(of: $0.characters.endIndex) }
        property("runs: [AttributeContainer]") { text in
            let characters = text.characters
            var start = characters.startIndex
            return text.runs.map { run in
                let end = characters.utf8.index(start, offsetBy: run.text.utf8.count)
                defer { start = end }
                return Attributes(values: run.attributes, range: characters.value(of: start..<end))
            }
        }
        method(
            "range(of text: String, options: String.CompareOptions = [], locale: Locale? = nil) -> Range<String.Index>?",
            cost: .weighted(24)
        ) { text, call in
            let characters = text.characters
            return try Value.optional(
                call.interpreter.range(
                    of: call.required("of"), in: characters, options: call.required("options"),
                    locale: call.optional("locale")
                )
                .map(characters.value(of:)))
        }
        method(
            """
            index(_ index: String.Index, offsetByCharacters: Int) -> String.Index
            index(afterCharacter: String.Index) -> String.Index; index(beforeCharacter: String.Index) -> String.Index
            """
        ) { text, call in
            let (characters, label) = (text.characters, call.arguments.first?.label)
            let distance: Int = try call.optional("offsetByCharacters") ?? (label == "afterCharacter" ? 1 : -1)
            let start = try characters.index(call.required(label), in: call.interpreter)
            guard
                let index = characters.index(
                    start, offsetBy: distance, limitedBy: distance < 0 ? characters.startIndex : characters.endIndex)
            else { throw call.interpreter.trap("a string index is out of bounds") }
            return characters.value(of: index)
        }
    }

    fileprivate mutating func addEditing() {
        staticMethod("+ (left: AttributedString, right: AttributedString) -> AttributedString", cost: .weighted(2)) {
            try AttributedText(($0.required() as AttributedText).runs + ($0.required() as AttributedText).runs)
        }
        mutatingMethod("append(_ other: AttributedString)") {
            $0 = try AttributedText($0.runs + ($1.required() as AttributedText).runs)
        }
        mutatingMethod("insert(_ other: AttributedString, at index: String.Index)") { text, call in
            let index = try text.characters.index(call.required("at"), in: call.interpreter)
            text = try text.replacing(text.offsets(of: index..<index), with: call.required())
        }
        mutatingMethod(
            "replaceSubrange(_ range: Range<String.Index>, with other: AttributedString); removeSubrange(_ range: Range<String.Index>)"
        ) {
            $0 = try $0.replacing($1.offsets(in: $0), with: $1.has("with") ? $1.required("with") : AttributedText())
        }
        members.subscripting("subscript(_ range: Range<String.Index>) -> AttributedSubstring", cost: .linear) { call in
            let text: AttributedText = try call.this()
            return try text.part(call.offsets(in: text)).asValue
        } set: { call, value in
            guard let text: AttributedText = call.receiver.native(), let new: AttributedText = value.native() else {
                throw Call.Mismatch()
            }
            call.receiver = try text.replacing(call.offsets(in: text), with: new).asValue
        }
    }

    fileprivate mutating func addAttributes() {
        method(
            "mergingAttributes(_ attributes: AttributeContainer, mergePolicy: MergePolicy = .keepNew) -> AttributedString",
            inPlace: "mergeAttributes"
        ) {
            text, call in
            let (given, keepsCurrent): (Attributes, Bool) = (
                try call.required(), call.option("mergePolicy") == "keepCurrent"
            )
            return text.changingAttributes { $0.merge(given.values) { keepsCurrent ? $0 : $1 } }
        }
        method("settingAttributes(_ attributes: AttributeContainer) -> AttributedString", inPlace: "setAttributes") {
            text, call in
            let given: Attributes = try call.required()
            return text.changingAttributes { $0 = given.values }
        }
        members.dynamicMember { call in
            let values = try call.this(AttributedText.self).runs.map { $0.attributes[call.name.text] ?? .null }
            return values.allSatisfy { $0.isSame(as: values[0]) } ? values.first?.asOptional ?? .null : .null
        } set: { call, value in
            let (name, value) = try (call.name.text, call.attribute(value))
            try call.interpreter.charge(call.receiver.bulk)
            call.receiver = try call.this(AttributedText.self).changingAttributes { $0[name] = value }.asValue
        }
    }
}

extension Bridge<Attributes> {
    fileprivate mutating func addMembers() {
        initializer("init(_ attributes: [String: Any] = [:])") { try $0.required() as Attributes }
        property("range: Range<String.Index>") { $0.range }
        property("attributes: AttributeContainer") { Attributes(values: $0.values) }
        method("merging(_ other: AttributeContainer) -> AttributeContainer", inPlace: "merge") {
            try Attributes(values: $0.values.merging(($1.required() as Attributes).values) { $1 })
        }
        members.dynamicMember { call in
            try .optional(call.this(Attributes.self).values[call.name.text])
        } set: { call, value in
            var attributes: Attributes = try call.this()
            attributes.values[call.name.text] = try call.attribute(value)
            call.receiver = attributes.asValue
        }
        // `AttributeContainer().font(.title)`, and `.font(.title)` where a container is expected.
        let builder: NativeMembers.Hook = { call in
            guard call.arguments.count == 1, let value = call.value() else { return nil }
            var attributes: Attributes = call.receiver.native() ?? Attributes()
            attributes.values[call.name.text] = try call.attribute(value)
            return attributes.asValue
        }
        members.unknownMember(builder)
        members.unknownStaticMember(builder)
    }
}

extension Call {
    fileprivate mutating func offsets(in text: AttributedText) throws -> Range<Int> {
        try text.offsets(of: textRange(nil, in: text.characters))
    }

    /// The value for the attribute that the call names; nil removes it.
    fileprivate func attribute(_ value: Value) throws -> Value? {
        guard name.text == InlineIntent.attribute else { return value.isNil ? nil : value.unwrapped }
        return try InlineIntent.convert(value.unwrapped, in: interpreter)?.asValue
    }
}
