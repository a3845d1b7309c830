extension Library {
    mutating func addAttributedText() {
        define("AttributedString", conformances: ["Hashable"]) { type in
            type.initializer { call in
                guard let first = call.arguments.first else { return Value(AttributedText(runs: [])) }
                if let same: AttributedText = first.value.native() { return same.asValue }
                guard var text = first.value.asString else { throw Call.Mismatch() }
                if first.label == "localized", case .literal(let literal) = first.value {
                    text = call.interpreter.localize(literal)
                }
                if first.label == "markdown" || first.label == "localized" {
                    return Value(AttributedText(markdown: text))
                }
                let attributes: PropertyBag? = try call.optional("attributes")
                return Value(
                    AttributedText(runs: [AttributedText.Run(text: text, attributes: attributes?.properties ?? [:])]))
            }
            type.staticMethod("literal") { (try $0.required() as AttributedText).asValue }
            type.reading("characters") { (text: AttributedText) in text.text }
            type.reading("startIndex") { (_: AttributedText) in 0 }
            type.reading("endIndex") { (text: AttributedText) in text.text.count }
            type.operation("+") { try $0.concatenate($0.required(), $0.required()) }
            type.replacing("append") { try $0.concatenate($0.this(), $0.required()) }
            type.method("range") { call in
                var text: Value = .string(try call.this(AttributedText.self).text)
                return try call.interpreter.invokeMethod("range", on: &text, &call.arguments)
            }
            for name in ["mergeAttributes", "setAttributes"] as [Symbol] {
                type.replacing(name) { call in
                    try call.this(AttributedText.self).setting((call.required() as PropertyBag).properties).asValue
                }
            }
            type.dynamicMember { call in
                .optional(try call.this(AttributedText.self).runs.first?.attributes[call.name.text])
            } set: { call, value in
                call.receiver = try call.this(AttributedText.self).setting([call.name.text: value]).asValue
            }
            type.subscripting { call in
                let text: AttributedText = try call.this()
                return text.part(try call.offsets(try call.required(), in: text.text[...])).asValue
            } set: { call, value in
                let text: AttributedText = try call.this()
                let range: Range<Int> = try call.offsets(try call.required(), in: text.text[...])
                let middle: AttributedText = try AttributedText.convert(value, in: call.interpreter) ?? text.part(range)
                let start: AttributedText = AttributedText(runs: text.part(0..<range.lowerBound).runs + middle.runs)
                call.receiver = try call.concatenate(start, text.part(range.upperBound..<Int.max))
            }
        }
        defineBag("AttributeContainer") { type in
            type.unknownMember { call in
                var bag: PropertyBag = try call.this()
                bag.properties[call.name.text] = call.value()
                return bag.asValue
            }
        }
        defineBag("AttributedString.MarkdownParsingOptions")
    }
}

extension Call {
    fileprivate func concatenate(_ first: AttributedText, _ second: AttributedText) throws -> Value {
        let runs: [AttributedText.Run] = first.runs + second.runs
        try interpreter.allocate(runs.reduce(0) { $0 + $1.text.utf8.count + 24 }, bytesEach: 1)
        return Value(AttributedText(runs: runs))
    }
}
