import Foundation
import ReflowFiles
import ReflowInterpreter

/// A host whose project has resources. They are source's only way to the disk.
package protocol BundleHost: InterpreterHost {
    /// As string catalogs name it: `iphone`, `ipad` or `mac`.
    var deviceKind: String { get }

    /// The module that a source file belongs to, if it has a bundle of its own.
    func bundleName(ofFile file: Int) -> String?

    /// Where to look for a bundle's resources, in order. Nil is the main bundle.
    func resources(inBundle name: String?) -> [Resources]
}

/// A `Bundle`: the app's, a module's, or one language's folder in either.
package struct AppBundle: NativeValue, Equatable {
    package static let typeName: Symbol = "Bundle"
    package static let main: AppBundle = AppBundle()
    private static let root: String = "/App.app"

    package var name: String?
    var language: String?

    package var nativeDescription: String { "NSBundle <\(path)>" }

    var path: String { Self.root + (name.map { "/\($0).bundle" } ?? "") + (language.map { "/\($0).lproj" } ?? "") }

    /// The bundle that a path lies in, and the rest of the path; nil outside the app.
    static func locating(_ path: String) -> (bundle: AppBundle, file: String)? {
        guard (path + "/").hasPrefix(root + "/") else { return nil }
        var (bundle, parts) = (AppBundle(), path.split(separator: "/").dropFirst())
        if let first = parts.first, first.hasSuffix(".bundle") {
            (bundle.name, parts) = (Path.stem(of: String(first)), parts.dropFirst())
        }
        if let first = parts.first, first.hasSuffix(".lproj") {
            (bundle.language, parts) = (Path.stem(of: String(first)), parts.dropFirst())
        }
        return (bundle, parts.joined(separator: "/"))
    }

    /// `LocalizedStringResource.BundleDescription` names a bundle by a class or a URL.
    package static func adapt(_ value: Value, in interpreter: Interpreter) -> AppBundle? {
        if case .type(.declared(let type)) = value { return interpreter.bundle(ofFile: type.position.file) }
        return value.native(URL.self).flatMap { locating($0.path)?.bundle }
    }

    package func resources(in interpreter: Interpreter) -> [Resources] {
        (interpreter.host as? any BundleHost)?.resources(inBundle: name) ?? []
    }

    /// The translation of a key, as a format.
    func format(_ key: String, table: String?, locale: String, in interpreter: Interpreter) throws -> String? {
        guard let host = interpreter.host as? any BundleHost else { return nil }
        for resources in host.resources(inBundle: name) {
            guard
                let format = resources.translations.format(
                    key, table: table, locale: language ?? locale, device: host.deviceKind)
            else { continue }
            try interpreter.charge(10 + format.utf8.count / 16)
            return format
        }
        return nil
    }

    func string(_ key: String, value: String?, table: String?, in interpreter: Interpreter) throws -> String {
        try format(key, table: table, locale: interpreter.locale, in: interpreter) ?? value.flatMap {
            $0.isEmpty ? nil : $0
        } ?? key
    }

    /// Where a file of the bundle really is. A localized one is taken in the reader's language.
    func realPath(of file: String, in interpreter: Interpreter) throws -> String? {
        try interpreter.charge(2000)
        for resources in resources(in: interpreter) {
            guard let any = resources.bundledPath(file) else { continue }
            guard any.contains(".lproj/") else { return any }
            let languages = resources.translations.locales(serving: language ?? interpreter.locale) + ["en", "Base"]
            return languages.lazy.compactMap { resources.bundledPath("\($0).lproj/\(file)") }.first ?? any
        }
        return nil
    }
}

extension Interpreter {
    package func bundle(ofFile file: Int) -> AppBundle {
        AppBundle(name: (host as? any BundleHost)?.bundleName(ofFile: file))
    }
}
