import ReflowInterpreter

/// The `subviews:` or `sections:` of a `Group` or `ForEach`.
struct Decomposition: Sendable {
    private let view: Value
    private let isBySection: Bool

    init?(_ call: inout Call) {
        isBySection = call.has("sections")
        guard let view = call.value(isBySection ? "sections" : "subviews") else { return nil }
        self.view = view
    }

    /// A collection whose elements have an `id`.
    func parts(in scope: Scope) throws -> Value {
        let elements: [Element] = try scope.expand(view)
        guard isBySection else { return Value(SubviewsCollection(elements)) }
        // Views outside any section form one with their neighbours.
        var sections: [[Element]] = []
        for element in elements {
            let section: Identity? = element.trait(SectionPart.self)?.section
            if let last = sections.last?.last, last.trait(SectionPart.self)?.section == section {
                sections[sections.count - 1].append(element)
            } else {
                sections.append([element])
            }
        }
        return .array(sections.map(Self.configuration))
    }

    private static func configuration(of section: [Element]) -> Value {
        let identity: Identity = section[0].trait(SectionPart.self)?.section ?? section[0].identity
        let parts: [Value] = [SectionPart.Role.header, .row, .footer].map { (role: SectionPart.Role) -> Value in
            Value(SubviewsCollection(section.filter { ($0.trait(SectionPart.self)?.role ?? .row) == role }))
        }
        let id: Value = .int(Int(truncatingIfNeeded: identity.hash))
        return .tuple(Tuple([id] + parts, labels: ["id", "header", "content", "footer"]))
    }
}
