import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareIndicators() {
        styles("progressViewStyle", "ProgressViewStyle", builtIn: [.linear, .circular])
        styles(
            "gaugeStyle", "GaugeStyle",
            builtIn: [
                .linearCapacity, .accessoryLinear, .accessoryLinearCapacity, .accessoryCircular,
                .accessoryCircularCapacity, .circular, .linear,
            ]
        )

        view(
            "ProgressView",
            """
            init(label: () -> Label = { EmptyView() })
            init(_ titleKey: LocalizedStringKey)
            init(_ titleKey: LocalizedStringKey, value: V?, total: V = 1.0)
            init(value: V?, total: V = 1.0, label: () -> Label = { EmptyView() },
                currentValueLabel: () -> CurrentValueLabel = { EmptyView() })
            init(timerInterval: ClosedRange<Date>, countsDown _: Bool = true,
                label: () -> Label = { EmptyView() },
                currentValueLabel: () -> CurrentValueLabel = { EmptyView() })
            """
        ) { call in
            var members: [Symbol: Value] = call.configuration()?.members ?? [:]
            if members.isEmpty {
                members["label"] = .optional(try call.label())
                members["currentValueLabel"] = .optional(call.labelledContent("currentValueLabel"))
                let total: Double = call.value("total")?.asDouble ?? 1
                let value: Value = call.value("value") ?? call.value("timerInterval") ?? .null
                members["fractionCompleted"] = value.isNil ? .null : .optional(.double((value.asDouble ?? 0) / total))
            }
            return { [members] (scope: Scope) in
                if let styled = try scope.styledControl("progressViewStyle", members) { return [styled] }
                return [try Self.progress(members, in: scope)]
            }
        }

        view(
            "Gauge",
            """
            init(value: V, in bounds: ClosedRange<V> = 0...1, label: () -> Label,
                currentValueLabel: () -> CurrentValueLabel = { EmptyView() },
                minimumValueLabel: () -> BoundsLabel = { EmptyView() },
                maximumValueLabel: () -> BoundsLabel = { EmptyView() },
                markedValueLabels _: () -> MarkedValueLabels = { EmptyView() })
            """
        ) { call in
            var members: [Symbol: Value] = ["label": call.content("label") ?? .void]
            for name in ["currentValueLabel", "minimumValueLabel", "maximumValueLabel"] as [Symbol] {
                members[name] = .optional(call.labelledContent(name))
            }
            let range: ClosedRange<Double> = try call.optional("in") ?? 0...1
            let value: Double = call.value("value")?.asDouble ?? range.lowerBound
            members["value"] = .double((value - range.lowerBound) / max(1e-9, range.upperBound - range.lowerBound))
            return { [members] (scope: Scope) in
                if let styled = try scope.styledControl("gaugeStyle", members) { return [styled] }
                return [try Self.gauge(members, in: scope)]
            }
        }
    }

    private static func progress(_ members: [Symbol: Value], in scope: Scope) throws -> Element {
        let style: BuiltInStyle? = scope.builtInStyle("progressViewStyle")
        let isLinear: Bool = style == .linear || style != .circular && members["fractionCompleted"]?.isNil == false
        let title: Element? = try (isLinear ? scope : scope.painted(.secondaryLabel)).title(members["label"]).element
        let current: Element? = try scope.defaulting(to: .caption).painted(.secondaryLabel).label(
            members["currentValueLabel"], 2)
        if isLinear {
            let track: Element = scope.piece(
                "Track", 1, width: nil, height: 4, paint: scope.environment.style.tint,
                as: .progress(share: members["fractionCompleted"]?.unwrapped.asDouble ?? 0))
            return scope.control(.column([title, track, current], spacing: 4, alignment: .leading))
        }
        let size: Symbol? = scope.style("controlSize")
        let side: Double = size == "large" || size == "extraLarge" ? 37 : size == "mini" || size == "small" ? 14 : 20
        let spinner: Element = scope.piece("Spinner", 1, width: side, height: side, .ellipse, as: .spinner)
        return scope.control(.column([spinner, title, current], spacing: nil), isEstimated: side != 20)
    }

    private static func gauge(_ members: [Symbol: Value], in scope: Scope) throws -> Element {
        let title: (element: Element?, text: String?) = try scope.title(members["label"])
        let current: Element? = try scope.label(members["currentValueLabel"], 2)
        let dials: [BuiltInStyle?] = [.circular, .accessoryCircular, .accessoryCircularCapacity]
        if dials.contains(scope.builtInStyle("gaugeStyle")) {
            let dial: Element = scope.piece(
                "Dial", 1, width: 58, height: 58, .ellipse, as: .dial(share: members["value"]?.asDouble ?? 0))
            return scope.control(
                Element(.overlay(.center), [dial, current ?? .empty]), text: title.text, isEstimated: true)
        }
        let bar: Element = .row([
            try scope.label(members["minimumValueLabel"], 3),
            scope.piece(
                "Track", 1, width: nil, height: 16, paint: scope.environment.style.tint,
                as: .progress(share: members["value"]?.asDouble ?? 0)),
            try scope.label(members["maximumValueLabel"], 4),
        ])
        return scope.control(.column([title.element, bar, current], spacing: nil), text: title.text, isEstimated: true)
    }
}
