import ReflowInterpreter

/// A wrapped UIKit view that is as tall as its text would push its neighbours away if it took all the room.
extension Scope {
    /// Nil unless it wraps a label, a field or a text view that sizes itself, and holds a text.
    func text(ofWrapper wrapper: Value) throws -> [Element]? {
        guard let type = wrapper.declaredType, let wrapped = interpreter.resultType(ofMethod: "makeUIView", on: wrapper)
        else { return nil }
        // A text view scrolls, unless its wrapper measures it.
        let classes: [Symbol] =
            ["UILabel", "UITextField"] + (interpreter.declares("sizeThatFits", on: wrapper) ? ["UITextView"] : [])
        guard let kind = classes.first(where: { interpreter.conforms(.type(wrapped), to: $0) }),
            let (property, content) = try heldText(of: wrapper, type)
        else { return nil }
        warn(
            .placeholder, "\(type.name) wraps a \(kind), so its \(property.name) is shown as a Text",
            advice: "`doctor stand-ins` writes a SwiftUI version to start from", missing: type.name)
        let words = Value(TextValue(content, at: Site(name: "Text", position: site.position, isImplicit: true)))
        let text = Element.column(try child(0).with { $0.text.font = FontValue(.style(.body)) }.expand(words))
        let isEditable: Bool = property.wrapper == "Binding"
        return [view(.container, .passthrough, [isEditable ? text.fillingWidth(.leading) : text], isEstimated: true)]
    }

    /// The first property that holds a text and is named like one.
    private func heldText(of wrapper: Value, _ type: DeclaredType) throws -> (StoredProperty, TextValue.Content)? {
        for property in type.storedProperties where [nil, "State", "Binding"].contains(property.wrapper) {
            let name: String = property.name.text.lowercased()
            guard ["text", "string", "content", "title"].contains(where: name.hasSuffix),
                !name.hasPrefix("placeholder"),
                var value = try interpreter.member(property.name, of: wrapper)
            else { continue }
            if interpreter.conforms(value, to: "NSAttributedString") {
                value = try interpreter.call(.type(interpreter.libraryType("AttributedString")), [value])
            }
            guard !value.isImplicit, let content = try TextValue.Content(value, in: interpreter) else { continue }
            // An empty one still has the height of a line.
            return (property, try interpreter.describe(value).isEmpty ? .verbatim(" ") : content)
        }
        return nil
    }
}
