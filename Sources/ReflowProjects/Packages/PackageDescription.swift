import ReflowInterpreter

/// What a manifest is run against: SwiftPM's interface, keeping only what decides modules and conditions.
///
/// The environment is empty, so that a project loads the same way everywhere.
enum PackageDescription {
    /// Parsed once for all manifests.
    static let program: Program = Program(files: [file])

    static let file: SourceFile = SourceFile(
        path: "PackageDescription",
        text: """
            final class Package {
                struct Dependency {
                    var address: String?
                    var folder: String?
                    static func package(name: String? = nil, path: String, traits: Any? = nil) -> Dependency {
                        Dependency(folder: path)
                    }
                    static func package(
                        name: String? = nil, url: String? = nil, id: String? = nil, _ requirement: Any? = nil,
                        from: Any? = nil, exact: Any? = nil, branch: String? = nil, revision: String? = nil,
                        traits: Any? = nil
                    ) -> Dependency { Dependency(address: url ?? id) }
                }
                var name: String
                var defaultLocalization: Any?
                var platforms: [SupportedPlatform]?
                var products: [Product]
                var traits: [Trait]
                var dependencies: [Dependency]
                var targets: [Target]
                var swiftLanguageModes: [SwiftLanguageMode]?
                var swiftLanguageVersions: [SwiftLanguageMode]?
                init(
                    name: String, defaultLocalization: Any? = nil, platforms: [SupportedPlatform]? = nil,
                    pkgConfig: Any? = nil, providers: Any? = nil, products: [Product] = [], traits: [Trait] = [],
                    dependencies: [Dependency] = [], targets: [Target] = [],
                    swiftLanguageModes: [SwiftLanguageMode]? = nil, swiftLanguageVersions: [SwiftLanguageMode]? = nil,
                    cLanguageStandard: Any? = nil, cxxLanguageStandard: Any? = nil
                ) {
                    self.name = name
                    self.platforms = platforms
                    self.products = products
                    self.traits = traits
                    self.dependencies = dependencies
                    self.targets = targets
                    self.swiftLanguageModes = swiftLanguageModes ?? swiftLanguageVersions
                }
            }
            final class Target {
                enum TargetType { case regular, executable, test, system, binary, plugin, macro }
                struct Dependency: ExpressibleByStringLiteral {
                    var name: String
                    var condition: Condition?
                    init(_ name: String, _ condition: Condition?) {
                        self.name = name
                        self.condition = condition
                    }
                    init(stringLiteral name: String) { self.name = name }
                    static func target(name: String, condition: Condition? = nil) -> Dependency {
                        Dependency(name, condition)
                    }
                    static func byName(name: String, condition: Condition? = nil) -> Dependency {
                        Dependency(name, condition)
                    }
                    static func product(
                        name: String, package: String? = nil, moduleAliases: Any? = nil, condition: Condition? = nil
                    ) -> Dependency { Dependency(name, condition) }
                }
                let type: TargetType
                var name: String
                var dependencies: [Dependency] = []
                var path: String?
                var exclude: [String] = []
                var sources: [String]?
                var resources: [Resource]?
                var packageAccess: Bool = true
                var swiftSettings: [SwiftSetting]?
                var cSettings: [Any]?
                var cxxSettings: [Any]?
                var linkerSettings: [Any]?
                var plugins: [Any]?
                var isTest: Bool { type == .test }
                var typeName: String { "\\(type)" }
                init(_ type: TargetType, _ name: String) {
                    self.type = type
                    self.name = name
                }
                \(factory("target", making: "regular"))
                \(factory("executableTarget", making: "executable"))
                \(factory("testTarget", making: "test"))
                \(factory("macro", making: "macro"))
                \(factory("plugin", making: "plugin"))
                static func binaryTarget(name: String, path: Any? = nil, url: Any? = nil, checksum: Any? = nil) -> Target {
                    Target(.binary, name)
                }
                static func systemLibrary(
                    name: String, path: Any? = nil, pkgConfig: Any? = nil, providers: Any? = nil
                ) -> Target { Target(.system, name) }
            }
            struct Product {
                var name: String
                var targets: [String]
                static func library(name: String, type: Any? = nil, targets: [String]) -> Product {
                    Product(name: name, targets: targets)
                }
                static func executable(name: String, targets: [String]) -> Product { Product(name: name, targets: []) }
                static func plugin(name: String, targets: [String]) -> Product { Product(name: name, targets: []) }
                static func iOSApplication(
                    name: String, targets: [String], bundleIdentifier: Any? = nil, teamIdentifier: Any? = nil,
                    displayVersion: Any? = nil, bundleVersion: Any? = nil, iconAssetName: Any? = nil,
                    accentColorAssetName: Any? = nil, appIcon: Any? = nil, accentColor: Any? = nil,
                    supportedDeviceFamilies: Any? = nil, supportedInterfaceOrientations: Any? = nil,
                    capabilities: Any? = nil, appCategory: Any? = nil, additionalInfoPlistContentFilePath: Any? = nil
                ) -> Product { Product(name: name, targets: []) }
            }
            struct SwiftSetting {
                var words: [String] = []
                var condition: Condition?
                static func define(_ name: String, _ condition: Condition? = nil) -> SwiftSetting {
                    SwiftSetting(words: ["-D", name], condition: condition)
                }
                static func unsafeFlags(_ flags: [String], _ condition: Condition? = nil) -> SwiftSetting {
                    SwiftSetting(words: flags, condition: condition)
                }
                static func enableUpcomingFeature(_ name: String, _ condition: Condition? = nil) -> SwiftSetting {
                    SwiftSetting(words: ["-enable-upcoming-feature", name], condition: condition)
                }
                static func enableExperimentalFeature(_ name: String, _ condition: Condition? = nil) -> SwiftSetting {
                    enableUpcomingFeature(name, condition)
                }
                static func swiftLanguageMode(_ mode: SwiftLanguageMode, _ condition: Condition? = nil) -> SwiftSetting {
                    SwiftSetting(words: ["-swift-version", mode.number], condition: condition)
                }
                static let other = SwiftSetting()
                static func defaultIsolation(_ actor: Any?, _ condition: Any? = nil) -> SwiftSetting { other }
                static func interoperabilityMode(_ mode: Any, _ condition: Any? = nil) -> SwiftSetting { other }
                static func strictMemorySafety(_ condition: Any? = nil) -> SwiftSetting { other }
                static func treatAllWarnings(as level: Any, _ condition: Any? = nil) -> SwiftSetting { other }
                static func treatWarning(_ name: String, as level: Any, _ condition: Any? = nil) -> SwiftSetting { other }
            }
            struct SwiftLanguageMode {
                var number: String
                static let v4 = version("4"), v4_2 = version("4.2"), v5 = version("5"), v6 = version("6")
                static func version(_ number: String) -> SwiftLanguageMode { SwiftLanguageMode(number: number) }
            }
            struct Condition {
                var platformNames: [String]?
                var traits: [String]?
                var isRelease: Bool
                static func when(
                    platforms: [Platform]? = nil, configuration: BuildConfiguration? = nil, traits: [String]? = nil
                ) -> Condition {
                    Condition(
                        platformNames: platforms?.map { "\\($0)" }, traits: traits, isRelease: configuration == .release)
                }
            }
            struct Trait: ExpressibleByStringLiteral {
                var name: String
                var enabledTraits: [String] = []
                init(name: String, description: String? = nil, enabledTraits: [String] = []) {
                    self.name = name
                    self.enabledTraits = enabledTraits
                }
                init(stringLiteral name: String) { self.name = name }
                static func trait(name: String, description: String? = nil, enabledTraits: [String] = []) -> Trait {
                    Trait(name: name, enabledTraits: enabledTraits)
                }
                static func `default`(enabledTraits: [String]) -> Trait {
                    Trait(name: "default", enabledTraits: enabledTraits)
                }
            }
            struct Resource {
                var path: String
                static func process(_ path: String, localization: Any? = nil) -> Resource { Resource(path: path) }
                static func copy(_ path: String) -> Resource { Resource(path: path) }
                static func embedInCode(_ path: String) -> Resource { Resource(path: path) }
            }
            enum BuildConfiguration { case debug, release }
            enum Platform {
                case iOS, macOS, macCatalyst, tvOS, watchOS, visionOS, driverKit, linux, android, windows, wasi, openbsd
                case custom(String)
            }
            struct Version {
                init(_ major: Int, _ minor: Int, _ patch: Int, prereleaseIdentifiers: [String] = []) {}
                init(stringLiteral: String) {}
            }
            func ..< (lower: Version, upper: Version) -> Any { lower }
            struct ProcessInfo {
                static let processInfo = ProcessInfo()
                let environment: [String: String] = [:]
            }
            enum Context { static let environment: [String: String] = [:] }
            func getenv(_ name: String) -> String? { nil }
            enum MainActor {}
            typealias SupportedPlatform = Any
            typealias SwiftVersion = SwiftLanguageMode
            typealias BuildSettingCondition = Condition
            typealias TargetDependencyCondition = Condition
            """)

    private static func factory(_ name: String, making type: String) -> String {
        """
        static func \(name)(
            name: String, capability: Any? = nil, dependencies: [Dependency] = [], path: String? = nil,
            exclude: [String] = [], sources: [String]? = nil, resources: [Resource]? = nil,
            publicHeadersPath: Any? = nil, packageAccess: Bool = true, cSettings: Any? = nil, cxxSettings: Any? = nil,
            swiftSettings: [SwiftSetting]? = nil, linkerSettings: Any? = nil, plugins: Any? = nil
        ) -> Target {
            let made = Target(.\(type), name)
            made.dependencies = dependencies
            made.path = path
            made.exclude = exclude
            made.sources = sources
            made.resources = resources
            made.packageAccess = packageAccess
            made.swiftSettings = swiftSettings
            return made
        }
        """
    }
}
