import ReflowInterpreter

extension Vocabulary {
    mutating func declarePickers() {
        styles(
            "pickerStyle", "PickerStyle",
            builtIn: [.menu, .segmented, .wheel, .inline, .navigationLink, .palette, .radioGroup])
        styles("datePickerStyle", "DatePickerStyle", builtIn: [.compact, .wheel, .graphical, .field, .stepperField])
        inertModifiers("defaultWheelPickerItemHeight paletteSelectionEffect")

        view(
            "Picker",
            """
            \(Forms.titledWithIcon("selection: Binding<SelectionValue>, content: () -> Content"))
            \(Forms.titledWithIcon("selection: Binding<SelectionValue>, content: () -> Content, currentValueLabel: () -> V"))
            init(selection: Binding<SelectionValue>, content: () -> Content, label: () -> Label,
                currentValueLabel: () -> V)
            init(selection: Binding<SelectionValue>, content: () -> Content, label: () -> Label)
            init(selection: Binding<SelectionValue>, label: Label, content: () -> Content)
            """
        ) { call in
            let title: Value? = try call.titleAndIcon()
            let selection: BindingValue = try call.binding("selection") ?? .constant(.null)
            let content: Value? = call.content()
            return PickerView(
                label: title ?? call.content("label"), content: content, selection: selection,
                currentValueLabel: call.labelledContent("currentValueLabel")
            ).elements
        }

        view(
            "ColorPicker",
            """
            \(Forms.titled("selection _: Binding<Color>, supportsOpacity _: Bool = true"))
            init(selection _: Binding<Color>, supportsOpacity _: Bool = true, label: () -> Label)
            """
        ) { call in
            let label: Value? = try call.label()
            return {
                [
                    try $0.controlRow(
                        label, $0.piece("Well", 1, width: 28, height: 28, .ellipse, as: .colorWell), keepsHeight: true)
                ]
            }
        }

        for name in ["DatePicker", "MultiDatePicker"] as [Symbol] {
            view(
                name,
                """
                init(_ titleKey: LocalizedStringKey, selection: Binding<Date>, in _: ClosedRange<Date>? = nil,
                    displayedComponents: DatePickerComponents = [.hourAndMinute, .date])
                init(selection: Binding<Date>, in _: ClosedRange<Date>? = nil,
                    displayedComponents: DatePickerComponents = [.hourAndMinute, .date], label: () -> Label)
                """
            ) { call in
                let label: Value? = try call.label()
                let date: BindingValue? = try call.binding("selection")
                let single: Symbol? = try call.optional("displayedComponents")
                let parts: [Symbol] =
                    try single.map { [$0] } ?? call.optional("displayedComponents") ?? ["date", "hourAndMinute"]
                return {
                    [try Self.datePicker(label, date, parts: parts, isCalendar: name == "MultiDatePicker", in: $0)]
                }
            }
        }
    }

    private static func datePicker(
        _ label: Value?, _ date: BindingValue?, parts: [Symbol], isCalendar: Bool, in scope: Scope
    ) throws -> Element {
        let title: (element: Element?, text: String?) = try scope.title(label)
        let style: BuiltInStyle? = isCalendar ? .graphical : scope.builtInStyle("datePickerStyle")
        if style == .graphical || style == .wheel {
            let height: Double = style == .wheel ? 216 : 320 + (parts.count > 1 ? 50 : 0)
            let face: Element = scope.piece("Dates", 1, width: nil, height: height, .rectangle(cornerRadius: 8))
            return scope.control(face, text: title.text, isEstimated: true)
        }
        let value: Value = try date?.get(in: scope.interpreter) ?? .null
        let pills: [Element?] = try parts.prefix(2).enumerated().map { (index: Int, part: Symbol) in
            let isDate: Bool = part == "date"
            let arguments: [Argument] = [
                Argument(Symbol(isDate ? "abbreviated" : "omitted").asValue, label: "date"),
                Argument(Symbol(isDate ? "omitted" : "shortened").asValue, label: "time"),
            ]
            let written: Value? = try scope.interpreter.silently {
                try scope.interpreter.callMethod("formatted", on: value, arguments)
            }
            return try scope.label(scope.text(written?.asString ?? (isDate ? "Mar 15, 2025" : "11:09 AM")), index + 1)?
                .padded(horizontal: 13.5, vertical: 7).inside(.fixedSize(.both))
                .coated(.behind(Appearance(.capsule, paint: Paint.fill.fading(by: 0.6))))
        }
        let row: Element = .row(pills, spacing: 5)
        return scope.control(
            title.element == nil ? row : .spread(title.element, row), text: title.text, isEstimated: true)
    }
}
