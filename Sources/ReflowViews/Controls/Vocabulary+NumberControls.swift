import ReflowInterpreter

extension Vocabulary {
    mutating func declareNumberControls() {
        view(
            "Stepper",
            """
            init(_ titleKey: LocalizedStringKey, value: Binding<V>, in bounds: ClosedRange<V>? = nil,
                step: V.Stride = 1, format: F? = nil, onEditingChanged _: (Bool) -> Void = { _ in })
            init(value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1, format: F? = nil,
                label: () -> Label, onEditingChanged _: (Bool) -> Void = { _ in })
            init(value: Binding<V>, in bounds: ClosedRange<V>? = nil, step: V.Stride = 1,
                onEditingChanged _: (Bool) -> Void, label: () -> Label)
            init(_ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement _: (() -> Void)?,
                onEditingChanged _: (Bool) -> Void = { _ in })
            init(label: () -> Label, onIncrement: (() -> Void)?, onDecrement _: (() -> Void)?,
                onEditingChanged _: (Bool) -> Void = { _ in })
            init(onIncrement: (() -> Void)?, onDecrement _: (() -> Void)?,
                onEditingChanged _: (Bool) -> Void = { _ in }, label: () -> Label)
            """
        ) { call in
            let label: Value? = try call.label()
            let value: BindingValue? = try call.binding("value")
            let step: Double = try call.length("step") ?? 1
            let limit: Double = (try call.optional("in") as ValueRange?)?.upper?.asDouble ?? .infinity
            let onIncrement: Function? =
                call.has("onDecrement") ? try call.optional("onIncrement") ?? call.closure() : nil
            return { (scope: Scope) in
                let row: Element = try scope.controlRow(
                    label, scope.piece("StepButtons", 1, width: 94, height: 32, as: .stepper))
                return [
                    scope.tappable(row) { (interpreter: Interpreter) in
                        if let onIncrement { try interpreter.perform(onIncrement) }
                        guard let value, let old = try value.get(in: interpreter).asDouble else { return }
                        let new: Double = min(old + step, limit)
                        try value.set(Int(exactly: new).map { .number($0, new) } ?? .double(new), in: interpreter)
                    }
                ]
            }
        }

        inertModifiers("sliderThumbVisibility")
        view(
            "Slider",
            """
            init(value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step _: V.Stride? = nil,
                onEditingChanged _: (Bool) -> Void = { _ in })
            init(value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step _: V.Stride? = nil,
                neutralValue _: V? = nil, enabledBounds _: ClosedRange<V>? = nil, label: () -> Label,
                currentValueLabel _: () -> some View = { EmptyView() },
                minimumValueLabel: () -> ValueLabel = { EmptyView() },
                maximumValueLabel: () -> ValueLabel = { EmptyView() },
                ticks _: () -> some SliderTickContent = {}, tick _: (V) -> SliderTick<V>? = { _ in nil },
                onEditingChanged _: (Bool) -> Void = { _ in })
            init(value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step _: V.Stride? = nil,
                onEditingChanged _: (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel? = nil,
                maximumValueLabel: ValueLabel? = nil, label: () -> Label)
            """
        ) { call in
            // A lone trailing closure that takes a value is `onEditingChanged`.
            let editing = call.arguments.contains {
                $0.isTrailing && $0.label == nil
                    && Function.convert($0.value, in: call.interpreter)?.parameterCount == 1
            }
            let value = try call.binding("value")
            let range: ClosedRange<Double> = try call.drawn("in") ?? 0...1
            let label = editing ? nil : call.content("label")
            let ends: [Value?] = [call.labelledContent("minimumValueLabel"), call.labelledContent("maximumValueLabel")]
            return { (scope: Scope) in
                let track: Element = scope.piece(
                    "Track", 1, width: nil, height: 4, paint: scope.environment.style.tint,
                    as: .slider(share: try scope.share(of: value, in: range)))
                let row: Element = .row([
                    try scope.label(ends[0], 2), track.framed(height: 31), try scope.label(ends[1], 3),
                ])
                return [scope.control(row, text: try scope.title(label).text)]
            }
        }
    }
}
