import ReflowInterpreter

extension Vocabulary {
    mutating func declareForEach() {
        view(
            "ForEach",
            """
            init(_ data: Data, id: KeyPath<Data.Element, ID>? = nil, editActions: EditActions<Data> = [],
                content: (Data.Element) -> Content)
            init(subviews view: some View, content: (Subview) -> Content)
            init(sections view: some View, content: (SectionConfiguration) -> Content)
            """, conformances: ["DynamicViewContent"]
        ) { call in
            guard let source = Decomposition(&call) else { return try ForEach(&call).elements }
            let content: Function = try call.requiredClosure("content")
            return { try ForEach(source.parts(in: $0.child(0)), content: content).elements(in: $0.child(1)) }
        }
    }
}
