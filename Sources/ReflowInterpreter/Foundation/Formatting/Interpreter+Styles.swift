extension Interpreter {
    private typealias StyleSteps = [(name: String, arguments: [Argument])]

    /// A value by a format style (`.currency(code: "USD")`), a date style (`.relative`) or a formatter.
    ///
    /// Pass `.void` as the style for the value's default one.
    package func format(_ value: Value, style: Value) throws -> String {
        try charge(120)
        let value: Value = value.unwrapped
        if let formatter: PropertyBag = style.native() { return try format(value, with: formatter) }
        if style.declaredType != nil, let text = try callMethod("format", on: style, [Argument(value)]) {
            return try describe(text)
        }
        var steps: StyleSteps = []
        if case .implicit(let chain) = style.unwrapped {
            for step in chain.steps {
                if case .member(let name) = step { steps.append((name.text, [])) }
                if case .call(let name, let arguments) = step { steps.append((name.text, arguments)) }
            }
        }
        if value.asDouble != nil { return try formatNumber(value, steps) }
        if let date: DateValue = value.native() { return try formatDate(date, steps) }
        if let bag: PropertyBag = value.native() { return try formatQuantity(bag, steps) }
        guard case .array(let elements, _) = value else { return try describe(value) }
        let items: [String] = try elements.map(describe)
        try allocate(items.reduce(0) { $0 + $1.utf8.count + 2 }, bytesEach: 1)
        if items.count > 1 { warnUnlessEnglish("lists") }
        let conjunction: String = steps.first?.arguments.first?.value.summary == ".or" ? " or " : " and "
        guard items.count > 2, let last = items.last else { return items.joined(separator: conjunction) }
        return items.dropLast().joined(separator: ", ") + "," + conjunction + last
    }

    private func formatNumber(_ value: Value, _ steps: StyleSteps) throws -> String {
        var style: NumberStyle = NumberStyle(locale: LocaleValue(identifier: locale))
        for (name, arguments) in steps {
            let first: Value = arguments.first?.value.unwrapped ?? .void
            switch name {
            case "percent": style.kind = .percent
            case "currency": style.kind = .currency(first.asString ?? "USD")
            case "notation" where first.summary == ".compactName": style.kind = .compact
            case "grouping": style.isGrouped = first.summary != ".never"
            case "sign": style.showsPlus = first.summary.hasPrefix(".always")
            case "locale": style.locale = try LocaleValue.convert(first, in: self) ?? style.locale
            case "precision": if case .implicit(let chain) = first { Self.setPrecision(chain, of: &style) }
            case "byteCount": return Self.byteCount(value.asDouble ?? 0, style)
            case "number", "init": break
            default: if first.summary != ".automatic" { warnOfIgnoredStyle(name) }
            }
        }
        return text(for: value, in: style)
    }

    private func text(for number: Value, in style: NumberStyle) -> String {
        if !style.knowsSeparators { warnUnlessEnglish("numbers", in: style.locale) }
        return style.text(for: number)
    }

    private static func setPrecision(_ precision: MemberChain, of style: inout NumberStyle) {
        for argument in precision.firstArguments {
            var (low, high): (Int, Int) = (argument.value.asInt ?? 0, argument.value.asInt ?? 6)
            if case .range(let range) = argument.value {
                (low, high) = (range.lower?.asInt ?? 0, range.upper?.asInt ?? 6)
            }
            switch argument.label?.text ?? precision.firstName?.text {
            case "significantDigits": style.significantDigits = high
            case "integerLength", "integer", "integerLimits": style.integerDigits = low
            default: style.fractionDigits = low...max(low, high)
            }
        }
    }

    private static func byteCount(_ count: Double, _ style: NumberStyle) -> String {
        var (amount, style): (Double, NumberStyle) = (count, style)
        var units: ArraySlice<String> = ["bytes", "kB", "MB", "GB", "TB"]
        while amount >= 1000, units.count > 1 { (amount, units) = (amount / 1000, units.dropFirst()) }
        style.fractionDigits = 0...max(0, 4 - units.count)
        return "\(style.text(for: .double(amount))) \(units.first ?? "")"
    }

    private func formatDate(_ date: DateValue, _ steps: StyleSteps) throws -> String {
        let given: Value? = steps.last { $0.name == "locale" }?.arguments.first?.value
        if steps.first?.name != "iso8601", steps.first?.name != "timer" {
            warnUnlessEnglish("dates", in: try given.flatMap { try LocaleValue.convert($0, in: self) })
        }
        let distance: Double = date.seconds - DateValue.now.seconds
        func option(_ label: Symbol) -> String? {
            steps.first?.arguments.first { $0.label == label }.map { String($0.value.summary.dropFirst()) }
        }
        let pattern: String
        switch steps.first?.name {
        case "date": pattern = DateStyle.pattern(date: "long", time: nil)
        case "time": pattern = DateStyle.pattern(date: nil, time: "shortened")
        case "iso8601": pattern = DateStyle.iso8601
        case "relative":
            return steps[0].arguments.isEmpty
                ? DateStyle.span(distance, units: 2, isShort: true) : DateStyle.relative(distance)
        case "offset": return (distance > 0 ? "-" : "+") + DateStyle.span(distance, units: 1, isShort: false)
        case "timer": return DateStyle.clock(distance, showsHours: abs(distance) >= 3600)
        case "init" where steps.count == 1 && !steps[0].arguments.isEmpty:
            pattern = DateStyle.pattern(date: option("date"), time: option("time"))
        default:
            let fields: [(String, String)] = steps.map {
                ($0.name, String($0.arguments.first?.value.summary.dropFirst() ?? ""))
            }
            for (name, _) in fields where !DateStyle.knownSteps.contains(name) { warnOfIgnoredStyle(name) }
            pattern = DateStyle.pattern(fields: Dictionary(fields) { $1 })
        }
        return CivilDate(date).formatted(pattern)
    }

    /// A `Duration` or a `Measurement`.
    private func formatQuantity(_ bag: PropertyBag, _ steps: StyleSteps) throws -> String {
        if let seconds = bag["seconds"]?.asDouble {
            if steps.first?.name == "units" { return DateStyle.span(seconds, units: 3, isShort: true) }
            return DateStyle.clock(
                seconds, showsHours: steps.first?.arguments.first?.value.summary.hasPrefix(".minuteSecond") != true)
        }
        guard let amount = bag["value"], let unit = bag.option("unit") else { return bag.nativeDescription }
        if steps.first?.arguments.contains(where: { $0.value.summary == ".asProvided" }) != true {
            warn("the measurement is written in \(unit), not in the unit that the locale prefers")
        }
        let symbols: [String: String] = [
            "celsius": "°C", "fahrenheit": "°F", "meters": " m", "kilometers": " km", "miles": " mi", "feet": " ft",
            "kilograms": " kg",
            "grams": " g", "pounds": " lb", "liters": " L", "seconds": " sec", "minutes": " min", "hours": " hr",
        ]
        return try formatNumber(amount, []) + (symbols[unit] ?? " " + unit)
    }

    private func formatDate(_ date: DateValue, with formatter: PropertyBag) -> String {
        if formatter.typeName == "ISO8601DateFormatter" { return CivilDate(date).formatted(DateStyle.iso8601) }
        let given: String? = formatter["dateFormat"]?.asString
        if given.map(CivilDate.hasWords) ?? true { warnUnlessEnglish("dates", in: formatter["locale"]?.native()) }
        if formatter.typeName == "RelativeDateTimeFormatter" {
            return DateStyle.relative(date.seconds - DateValue.now.seconds)
        }
        return CivilDate(date).formatted(
            given ?? DateStyle.pattern(date: formatter.option("dateStyle"), time: formatter.option("timeStyle")))
    }

    private func format(_ value: Value, with formatter: PropertyBag) throws -> String {
        if let date: DateValue = value.native() { return formatDate(date, with: formatter) }
        guard let number = value.asDouble else { return try nested { try format(value, style: .void) } }
        if formatter.typeName == "DateComponentsFormatter" {
            guard let units = formatter.option("unitsStyle"), units != "positional" else {
                return DateStyle.clock(number, showsHours: number >= 3600)
            }
            return DateStyle.span(number, units: formatter["maximumUnitCount"]?.asInt ?? 3, isShort: units != "full")
        }
        var style: NumberStyle = NumberStyle(locale: formatter["locale"]?.native() ?? LocaleValue(identifier: locale))
        if formatter.typeName == "ByteCountFormatter" { return Self.byteCount(number, style) }
        let currency: NumberStyle.Kind = .currency(
            formatter["currencyCode"]?.asString ?? NumberStyle.currency(of: style.locale))
        let kinds: [String: (NumberStyle.Kind, ClosedRange<Int>)] = [
            "decimal": (.decimal, 0...3), "percent": (.percent, 0...0), "currency": (currency, 2...2),
            "ordinal": (.ordinal, 0...0),
        ]
        let chosen: (kind: NumberStyle.Kind, digits: ClosedRange<Int>)? = formatter.option("numberStyle").flatMap {
            kinds[$0]
        }
        if chosen == nil, let name = formatter.option("numberStyle"), name != "none" { warnOfIgnoredStyle(name) }
        let high: Int? = formatter["maximumFractionDigits"]?.asInt
        let low: Int = min(formatter["minimumFractionDigits"]?.asInt ?? chosen?.digits.lowerBound ?? 0, high ?? Int.max)
        style.kind = chosen?.kind ?? .decimal
        style.fractionDigits = low...max(low, high ?? chosen?.digits.upperBound ?? 0)
        style.isGrouped = formatter["usesGroupingSeparator"]?.asBool ?? (chosen != nil)
        style.integerDigits = formatter["minimumIntegerDigits"]?.asInt ?? 1
        return text(for: .double(number), in: style)
    }

    private func warnOfIgnoredStyle(_ name: String) { warn("the format ignores .\(name)") }
}
