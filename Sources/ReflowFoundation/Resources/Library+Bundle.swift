import Foundation
import ReflowFiles
import ReflowInterpreter

extension Library {
    mutating func addBundle() {
        bridge(AppBundle.self, conformances: ["Hashable", "AnyObject"]) { type in
            type.addInitializers()
            type.addFiles()
            type.addInformation()
        }
        function("#bundle() -> Bundle") { $0.interpreter.bundle(ofFile: $0.position.file).asValue }
        for (name, key) in [
            "kCFBundleIdentifierKey": "CFBundleIdentifier", "kCFBundleVersionKey": "CFBundleVersion",
            "kCFBundleNameKey": "CFBundleName",
        ]
            as KeyValuePairs<Symbol, String>
        {
            constant(name) { _ in .string(key) }
        }
    }
}

extension Bridge<AppBundle> {
    fileprivate mutating func addInitializers() {
        constant("main: Bundle", AppBundle.main)
        members.staticProperty("module: Bundle") { $0.interpreter.bundle(ofFile: $0.position.file).asValue }
        initializer("init(for type: Any)") { try $0.optional("for") ?? AppBundle.main }
        initializer("init?(path: String); init?(url: URL)") { call in
            let path: String = try (call.optional("url") as URL?)?.path ?? call.required("path")
            return AppBundle.locating(path).flatMap { $0.file.isEmpty ? $0.bundle : nil }
        }
        initializer("init?(identifier _: String)") { Optional($0.interpreter.bundle(ofFile: $0.position.file)) }
        staticMethod("atURL(_ url: URL) -> Bundle; forClass(_ type: Any) -> Bundle") {
            try $0.optional() ?? AppBundle.main
        }
    }

    fileprivate mutating func addFiles() {
        property("appStoreReceiptURL: URL?") { _ in Optional(URL(inSandbox: "/Container/StoreKit/receipt")) }
        property("bundlePath: String") { $0.path }
        property("resourcePath: String?") { Optional($0.path) }
        property("bundleURL: URL") { URL(inSandbox: $0.path + "/") }
        property("resourceURL: URL?") { Optional(URL(inSandbox: $0.path + "/")) }
        method("url(forResource: String?, withExtension: String?, subdirectory _: String? = nil) -> URL?") {
            try $0.path($1.optional("forResource"), $1.optional("withExtension"), in: $1.interpreter).map(
                URL.init(inSandbox:))
        }
        method("path(forResource: String?, ofType: String?, inDirectory _: String? = nil) -> String?") {
            try $0.path($1.optional("forResource"), $1.optional("ofType"), in: $1.interpreter)
        }
        method("urls(forResourcesWithExtension: String, subdirectory _: String?) -> [URL]?") { bundle, call in
            try call.interpreter.charge(10_000)
            let names = try bundle.resources(in: call.interpreter).first?.bundledNames(
                extension: call.required("forResourcesWithExtension"))
            return Optional((names ?? []).map { URL(inSandbox: bundle.path + "/" + $0) })
        }
    }

    fileprivate mutating func addInformation() {
        dependentProperty("infoDictionary: [String: Any]?; localizedInfoDictionary: [String: Any]?") {
            bundle, interpreter in
            let entries = try bundle.information(in: interpreter).sorted { $0.key < $1.key }
            return try Value.wrapped(interpreter.makeDictionary(entries.map { (.string($0), $1) }))
        }
        method("object(forInfoDictionaryKey key: String) -> Any?") { bundle, call in
            let key: String = try call.required("forInfoDictionaryKey")
            return try bundle.format(key, table: "InfoPlist", locale: call.interpreter.locale, in: call.interpreter)
                .map(Value.string)
                ?? bundle.information(in: call.interpreter)[key]
        }
        dependentProperty("bundleIdentifier: String?") { try $0.information(in: $1)["CFBundleIdentifier"] }
        dependentProperty("localizations: [String]") { $0.localizations(in: $1) }
        dependentProperty("preferredLocalizations: [String]") { bundle, interpreter in
            let serving =
                bundle.resources(in: interpreter).last?.translations.locales(serving: interpreter.locale) ?? []
            return serving.isEmpty ? ["en"] : serving
        }
        property("developmentLocalization: String?") { _ in Optional("en") }
        staticMethod(
            "preferredLocalizations(from available: [String], forPreferences: [String]? = nil) -> [String]",
            cost: .weighted(50)
        ) { call in
            let available: [String] = try call.required("from")
            let wanted: [String] = try call.optional("forPreferences") ?? [call.interpreter.locale]
            return Translations.locales(among: available, serving: wanted.first ?? "en")
        }
    }
}

extension AppBundle {
    fileprivate func localizations(in interpreter: Interpreter) -> [String] {
        let locales = resources(in: interpreter).last?.locales ?? []
        return locales.isEmpty ? ["en"] : locales
    }

    fileprivate func path(_ name: String?, _ fileExtension: String?, in interpreter: Interpreter) throws -> String? {
        guard let name, !name.isEmpty else { return nil }
        let suffix = (fileExtension ?? "").drop { $0 == "." }
        let file = suffix.isEmpty ? name : name + "." + suffix
        let exists =
            switch suffix {
            case "lproj": localizations(in: interpreter).contains(name)
            case "bundle": true
            default: try realPath(of: file, in: interpreter) != nil
            }
        // SwiftPM calls a module's bundle `Package_Module`.
        return exists ? path + "/" + (suffix == "bundle" ? String(file.split(separator: "_").last ?? "") : file) : nil
    }

    /// The Info.plist, over what Xcode generates for a new app.
    func information(in interpreter: Interpreter) throws -> [String: Value] {
        let standard = [
            "CFBundleIdentifier": "com.example.App", "CFBundleName": name ?? "App", "CFBundleExecutable": name ?? "App",
            "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
        ]
        var entries = standard.mapValues(Value.string)
        switch resources(in: interpreter).lazy.compactMap(\.information).first {
        case .success(let list):
            for (key, part) in list.members { entries[key] = try interpreter.value(ofObject: part.object) }
        case .failure(let problem):
            interpreter.warn("\(Path.name(of: problem.path)) \(problem.reason), so its entries are missing")
        case nil: break
        }
        return entries
    }
}
