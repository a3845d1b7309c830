extension Library {
    package mutating func addFoundation() {
        addConcurrency()
        addFoundationText()
        formatInterpolation = { value, options, interpreter in
            guard options[0].label == "specifier", let specifier = options[0].value.asString else {
                return try interpreter.format(value, style: options[0].value)
            }
            return try interpreter.format(specifier, [value])
        }
        addGeometry()
        addDates()
        addCalendar()
        addFormatters()
        addAttributedText()
        addCharacterSets()
        addResources()
        addCoding()
        addLocale()
        addUserDefaults()
        define("UUID", conformances: ["Hashable", "Codable"]) { type in
            type.initializer { call in
                guard let text: String = try call.optional("uuidString") else {
                    return try call.finish(UUIDValue(call.interpreter.random(), call.interpreter.random()))
                }
                return text.utf8.count == 36 ? .wrapped(Value(UUIDValue(text: text.uppercased()))) : .null
            }
            type.reading("uuidString") { (identifier: UUIDValue) in identifier.text }
        }
        defineBag("ProcessInfo") { type in
            type.staticProperty("processInfo") { call in
                let environment: Value = try call.interpreter.makeDictionary([
                    (.string("XCODE_RUNNING_FOR_PREVIEWS"), .string("1"))
                ])
                let settings: [String: Value] = [
                    "environment": environment, "arguments": .array([]), "isiOSAppOnMac": .bool(false),
                    "isMacCatalystApp": .bool(false),
                    "isLowPowerModeEnabled": .bool(false),
                ]
                return Value(PropertyBag("ProcessInfo", settings))
            }
        }
        defineBag("NSError", conformances: ["Error"])
        defineBag("URLError", conformances: ["Error"])
        defineBag("CancellationError", conformances: ["Error"])
        for name in ["IndexPath", "CGVector", "CLLocationCoordinate2D", "NSRange", "URLQueryItem"] as [Symbol] {
            defineBag(name)
        }
        defineBag("CLLocation") { $0.property("coordinate") { $0.receiver } }
    }
}
