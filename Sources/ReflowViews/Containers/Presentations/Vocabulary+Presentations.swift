import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declarePresentations() {
        modifier(
            """
            sheet(isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, content: () -> Content)
            sheet(item: Binding<Item?>, onDismiss: (() -> Void)? = nil, content: (Item) -> Content)
            fullScreenCover(isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, content: () -> Content)
            fullScreenCover(item: Binding<Item?>, onDismiss: (() -> Void)? = nil, content: (Item) -> Content)
            popover(isPresented: Binding<Bool>, attachmentAnchor _: PopoverAttachmentAnchor = .rect(.bounds),
                arrowEdge _: Edge? = nil, content: () -> Content)
            popover(item: Binding<Item?>, attachmentAnchor _: PopoverAttachmentAnchor = .rect(.bounds),
                arrowEdge _: Edge? = nil, content: (Item) -> Content)
            inspector(isPresented: Binding<Bool>, content: () -> Content)
            """
        ) { call in
            let kind = Presentation.Kind(rawValue: call.name.text) ?? .sheet
            let content = try ConditionalContent(&call, content: "content")
            return .once { (element: Element, scope: Scope) in
                guard let (view, dismissal) = try content.current(in: scope.interpreter) else { return element }
                if kind == .inspector, scope.traits.horizontalSizeClass == .regular {
                    return try scope.inspector(view, dismissal, beside: element)
                }
                let name: Symbol = kind == .fullScreenCover ? "Cover" : kind == .popover ? "Popover" : "Sheet"
                let anchor = scope.accessory.state()
                let presentation = try Presentation(
                    kind, view, dismissal, onDismiss: content.onDismiss, anchor: anchor,
                    in: scope.accessory.part(name, 0))
                return scope.measure(element, into: anchor).sending(presentation)
            }
        }

        library.define("PresentationDetent") { type in
            for name in ["medium", "large"] as [Symbol] { type.constant(name, name) }
            type.staticMethod("fraction(_ fraction: CGFloat) -> Self; height(_ height: CGFloat) -> Self") { call in
                .implicit(MemberChain([.call(call.name, call.rest())], at: call.position))
            }
        }
        modifier(
            """
            presentationDetents(_ detents: Set<PresentationDetent>,
                selection: Binding<PresentationDetent>? = nil)
            """
        ) { call in
            let offered: [Value] = try call.optional() ?? []
            let selected: Value? = try (call.optional("selection") as BindingValue?)?.get(in: call.interpreter)
            let smallest: Detent? = offered.compactMap(Detent.init).min {
                $0.roughHeight < $1.roughHeight
            }
            guard let detent = selected.flatMap(Detent.init) ?? smallest else { return .none }
            return .signal(detent)
        }

        declarePresentationOptions()
        inertModifiers(
            """
            presentationDragIndicator presentationBackgroundInteraction presentationContentInteraction
            """)
    }

    private mutating func declarePresentationOptions() {
        modifier(
            """
            presentationCompactAdaptation(_ adaptation: PresentationAdaptation)
            presentationCompactAdaptation(horizontal: PresentationAdaptation, vertical: PresentationAdaptation)
            """
        ) { call in
            let both: Symbol? = try call.optional()
            let (horizontal, vertical) = (
                try both ?? call.optional("horizontal"), try both ?? call.optional("vertical")
            )
            return .signal(PresentationOptions.Setting { $0.adaptation = (horizontal, vertical) })
        }
        modifier(
            """
            presentationBackground(_ style: some ShapeStyle)
            presentationBackground(alignment: Alignment = .center, content: () -> V)
            """
        ) { try ContainerBackground.effect(for: .presentation, &$0) }
        modifier("presentationCornerRadius(_ cornerRadius: CGFloat?)") { call in
            let radius = try call.drawnNumber()
            return .signal(PresentationOptions.Setting { $0.cornerRadius = radius })
        }
        modifier("presentationSizing(_ sizing: some PresentationSizing)") { call in
            guard case .implicit(let chain) = call.value(), let name = chain.firstName else { return .none }
            var fittedAxes: Axes = name == "fitted" ? .both : []
            for case .call("fitted", let arguments) in chain.steps {
                for (axis, argument) in zip(Axis.allCases, arguments) where argument.value.asBool == true {
                    fittedAxes.formUnion(Axes(axis))
                }
            }
            return .signal(
                PresentationOptions.Setting { [fittedAxes] in ($0.sizing, $0.fittedAxes) = (name, fittedAxes) })
        }
        modifier(
            """
            inspectorColumnWidth(_ width: CGFloat)
            inspectorColumnWidth(min _: CGFloat? = nil, ideal: CGFloat, max _: CGFloat? = nil)
            """
        ) { call in
            let width = try call.length() ?? call.length("ideal")
            return .signal(PresentationOptions.Setting { $0.inspectorWidth = width })
        }
    }
}
