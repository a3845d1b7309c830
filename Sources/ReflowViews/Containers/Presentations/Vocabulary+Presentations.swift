import ReflowInterpreter

extension Vocabulary {
    mutating func declarePresentations() {
        modifier("sheet", "fullScreenCover", "popover", "inspector") { call in
            let kind: Symbol = call.name
            let content: ConditionalContent = try ConditionalContent(&call, content: "content")
            return .once { (element: Element, scope: Scope) in
                guard let (view, dismissal) = try content.current(in: scope.interpreter) else { return element }
                let name: Symbol = kind == "fullScreenCover" ? "Cover" : kind == "popover" ? "Popover" : "Sheet"
                return element.sending(try Presentation(kind, view, dismissal, in: scope.accessory.part(name, 0)))
            }
        }

        library.define("PresentationDetent") { type in
            for name in ["medium", "large"] as [Symbol] { type.constant(name, name) }
            for name in ["fraction", "height"] as [Symbol] {
                type.staticMethod(name) { .implicit(MemberChain([.call(name, $0.arguments)], at: $0.position)) }
            }
        }
        modifier("presentationDetents") { call in
            let offered: [Value] = try call.optional() ?? []
            let selected: Value? = try (call.optional("selection") as BindingValue?)?.get(in: call.interpreter)
            let smallest: Detent? = offered.compactMap(Detent.init).min {
                $0.roughHeight < $1.roughHeight
            }
            guard let detent = selected.flatMap(Detent.init) ?? smallest else { return .none }
            return .signal(detent)
        }

        inertModifiers(
            """
            presentationDragIndicator presentationCornerRadius presentationBackground presentationBackgroundInteraction
            presentationContentInteraction presentationCompactAdaptation presentationSizing inspectorColumnWidth
            """)
    }
}
