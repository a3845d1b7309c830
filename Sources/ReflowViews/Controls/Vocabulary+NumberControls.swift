import ReflowInterpreter

extension Vocabulary {
    mutating func declareNumberControls() {
        view("Stepper") { call in
            let label: Value? = try call.label()
            let value: BindingValue? = try call.binding("value")
            let step: Double = try call.length("step") ?? 1
            let limit: Double = (try call.optional("in") as ValueRange?)?.upper?.asDouble ?? .infinity
            let onIncrement: Function? = try call.optional("onIncrement")
            return { (scope: Scope) in
                let row: Element = try scope.controlRow(label, scope.piece("StepButtons", 1, width: 94, height: 32))
                return [
                    scope.tappable(row) { (interpreter: Interpreter) in
                        if let onIncrement { _ = try interpreter.call(onIncrement) }
                        guard let value, let old = try value.get(in: interpreter).asDouble else { return }
                        let new: Double = min(old + step, limit)
                        try value.set(Int(exactly: new).map { .number($0, new) } ?? .double(new), in: interpreter)
                    }
                ]
            }
        }

        inertModifiers("sliderThumbVisibility")
        view("Slider") { call in
            let label: Value? = call.content("label")
            let ends: [Value?] = [call.labelledContent("minimumValueLabel"), call.labelledContent("maximumValueLabel")]
            return { (scope: Scope) in
                let track: Element = scope.piece("Track", 1, width: nil, height: 4, paint: scope.environment.style.tint)
                let row: Element = .row([
                    try scope.label(ends[0], 2), track.framed(height: 31), try scope.label(ends[1], 3),
                ])
                return [scope.control(row, text: try scope.title(label).text)]
            }
        }
    }
}
