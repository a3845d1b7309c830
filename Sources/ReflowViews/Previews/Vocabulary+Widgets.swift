import ReflowInterpreter

extension Vocabulary {
    mutating func declareWidgets() {
        library.define(cases: WidgetFamily.self) { type in
            type.property("rawValue: Int") { call in
                let family: WidgetFamily = try call.this()
                return .int(WidgetFamily.allCases.firstIndex(of: family) ?? 0)
            }
        }
        library.define("WidgetPreviewContext") { type in
            type.initializer("init(family: WidgetFamily)") { try $0.required("family", as: WidgetFamily.self).asValue }
        }
        modifier("previewContext(_ value: Any)") {
            try $0.required(nil, as: WidgetFamily.self).framing(hasMargins: true)
        }

        library.define(WidgetConfiguration.typeName, WidgetConfiguration.define)
        for name: Symbol in ["StaticConfiguration", "IntentConfiguration", "AppIntentConfiguration"] {
            library.define(name) { $0.initializer { try WidgetConfiguration(&$0).asValue } }
        }
        library.inertMethods(
            [
                "configurationDisplayName", "description", "supportedFamilies", "disfavoredLocations",
                "containerBackgroundRemovable", "promptsForUserConfiguration", "onBackgroundURLSessionEvents",
                "supportedMountingStyles", "widgetTexture", "pushHandler",
            ], on: WidgetConfiguration.typeName)
    }
}
