import SwiftIfConfig
import SwiftSyntax

/// Answers SwiftIfConfig as a debug build would, on Apple silicon, for the simulator where there is one.
final class SimulatorBuild: SwiftIfConfig.BuildConfiguration {
    /// A question that the project leaves open.
    enum Doubt: Hashable {
        case flag(String)
        case module(String)
        case version(ofModule: String)
    }

    private static let attributes: Set<String> = [
        "attached", "autoclosure", "available", "backDeployed", "concurrent", "convention", "discardableResult",
        "dynamicCallable", "dynamicMemberLookup", "escaping", "freestanding", "frozen", "globalActor", "inlinable",
        "inline", "isolated", "main", "nonobjc", "objc", "objcMembers", "preconcurrency", "propertyWrapper",
        "resultBuilder", "retroactive", "safe", "Sendable", "testable", "unchecked", "unsafe", "usableFromInline",
    ]
    /// The upcoming features that Swift 6 mode turns on.
    private static let featuresOfSwift6: Set<String> = [
        "BareSlashRegexLiterals", "ConciseMagicFile", "DeprecateApplicationMain", "DisableOutwardActorInference",
        "DynamicActorIsolation", "ForwardTrailingClosures", "GlobalActorIsolatedTypesUsability", "GlobalConcurrency",
        "ImplicitOpenExistentials", "ImportObjcForwardDeclarations", "InferSendableFromCaptures",
        "IsolatedDefaultValues", "NonfrozenEnumExhaustivity", "RegionBasedIsolation", "StrictConcurrency",
    ]
    /// Those that are part of the language in every mode.
    private static let languageFeatures: Set<String> = [
        "Actors", "AsyncAwait", "IsolatedAny", "Macros", "NoncopyableGenerics", "NonescapableTypes", "ParameterPacks",
        "RetroactiveAttribute", "SendingArgsAndResults", "TypedThrows", "ValueGenerics",
    ]

    let compilerVersion: VersionTuple = VersionTuple(6, 3)
    let targetPointerBitWidth: Int = 64
    let targetAtomicBitWidths: [Int] = [8, 16, 32, 64, 128]
    let endianness: Endianness = .little
    /// Those that came up, in order.
    private(set) var doubts: [Doubt] = []
    private let settings: BuildSettings
    private let reversed: Set<Doubt>

    /// The doubts in `reversed` get the less likely answer.
    init(_ settings: BuildSettings, reversing reversed: Set<Doubt> = []) {
        self.settings = settings
        self.reversed = reversed
    }

    var languageVersion: VersionTuple {
        if settings.languageMode.hasPrefix("4") { return VersionTuple(4, 2) }
        return settings.languageMode.hasPrefix("5") ? VersionTuple(5, 10) : compilerVersion
    }

    func isCustomConditionSet(name: String) -> Bool {
        if name.hasPrefix("$") { return hasFeature(name: String(name.dropFirst())) }
        // SwiftPM alone sets this one.
        if name == "SWIFT_PACKAGE" { return settings.flags.contains(name) }
        return settings.flags.contains(name) || (!settings.knowsAllFlags && guess(false, .flag(name)))
    }

    func hasFeature(name: String) -> Bool {
        settings.features.contains(name) || Self.languageFeatures.contains(name)
            || (languageVersion >= VersionTuple(6) && Self.featuresOfSwift6.contains(name))
    }

    func hasAttribute(name: String) -> Bool { Self.attributes.contains(name) }

    func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
        guard let name = importPath.first?.1 else { return false }
        guard settings.modules.contains(name) || SDK.has(name, on: settings.platform) else {
            return !settings.knowsAllModules && !SDK.has(name) && guess(false, .module(name))
        }
        if case .unversioned = version { return true }
        return guess(true, .version(ofModule: name))
    }

    func isActiveTargetOS(name: String) -> Bool {
        (["OSX": "macOS", "xrOS": "visionOS"][name] ?? name) == settings.platform.rawValue || name == "anyAppleOS"
    }

    func isActiveTargetArchitecture(name: String) -> Bool { name == "arm64" }
    func isActiveTargetEnvironment(name: String) -> Bool { name == "simulator" && settings.platform != .macOS }
    func isActiveTargetRuntime(name: String) -> Bool { name == "_ObjC" || name == "_multithreaded" }
    func isActiveTargetPointerAuthentication(name: String) -> Bool { name == "_none" }
    func isActiveTargetObjectFormat(name: String) -> Bool { name == "MachO" }

    private func guess(_ likely: Bool, _ doubt: Doubt) -> Bool {
        if !doubts.contains(doubt) { doubts.append(doubt) }
        return likely != reversed.contains(doubt)
    }
}

extension SimulatorBuild.Doubt {
    var wording: String {
        switch self {
        case .flag(let name): "\(name) is taken to be unset, but some of the project's settings could not be read"
        case .module(let name): "canImport(\(name)) is taken to be false, since nothing loaded offers or depends on it"
        case .version(let name): "\(name) is taken to be as new as canImport asks"
        }
    }
}
