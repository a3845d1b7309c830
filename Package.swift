// swift-tools-version: 6.2

import Foundation
import PackageDescription

/// The folder in which the toolchain ships SwiftSyntax, if it does.
func toolchainSyntaxFolder() -> String? {
    let process: Process = Process()
    let output: Pipe = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["swiftc", "-print-target-info"]
    process.standardOutput = output
    guard (try? process.run()) != nil else { return nil }
    let data: Data = output.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    guard let info = try? JSONSerialization.jsonObject(with: data) as? [String: Any],
        let paths = info["paths"] as? [String: Any],
        let resources = paths["runtimeResourcePath"] as? String
    else { return nil }
    let folder: String = resources + "/host"
    return FileManager.default.fileExists(atPath: folder + "/SwiftParser.swiftmodule") ? folder : nil
}

let syntaxFolder: String? = toolchainSyntaxFolder()

let syntaxProducts: [Target.Dependency] =
    syntaxFolder != nil
    ? []
    : ["SwiftSyntax", "SwiftParser", "SwiftDiagnostics", "SwiftParserDiagnostics"]
        .map { .product(name: $0, package: "swift-syntax") }

/// Without this, the first use of each generic type searches all the conformances in all libraries, SwiftSyntax's too.
let startingFast: [SwiftSetting] = [
    .unsafeFlags(
        ["-Xfrontend", "-disable-concrete-type-metadata-mangled-name-accessors"],
        .when(platforms: [.linux], configuration: .release))
]

/// The tests, in debug builds, still check exclusive access at run time.
let strict: [SwiftSetting] =
    startingFast + [
        .treatAllWarnings(as: .error), .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release)),
    ]

/// Every target that imports SwiftSyntax, even indirectly, has to find it.
let withSyntax: [SwiftSetting] = strict + (syntaxFolder.map { [.unsafeFlags(["-I", $0])] } ?? [])

let linkingSyntax: [LinkerSetting] =
    syntaxFolder.map { [.unsafeFlags(["-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0])] } ?? []

/// An installed reflow takes its libraries, and theirs, from its own folder, whatever toolchain is there by then.
let librariesBesideFirst: [LinkerSetting] =
    syntaxFolder.map { folder in
        let search: [String] = ["-Xlinker", "--disable-new-dtags", "-Xlinker", "-rpath=$ORIGIN:\(folder)/../linux"]
        return [.unsafeFlags(["-no-toolchain-stdlib-rpath"] + search, .when(platforms: [.linux]))]
    } ?? []

func tests(of module: String, also others: [Target.Dependency] = []) -> Target {
    .testTarget(
        name: module + "Tests", dependencies: [.target(name: module)] + others, swiftSettings: withSyntax,
        linkerSettings: linkingSyntax)
}

let package: Package = Package(
    name: "reflow",
    platforms: [.macOS(.v15)],
    products: [.executable(name: "reflow", targets: ["reflow"])],
    dependencies: syntaxFolder != nil
        ? [] : [.package(url: "https://github.com/swiftlang/swift-syntax", "602.0.0"..<"604.0.0")],
    targets: [
        .target(name: "ReflowFiles", swiftSettings: strict),

        .target(name: "ReflowLayout", swiftSettings: strict),

        .executableTarget(name: "EngineBenchmark", dependencies: ["ReflowLayout"], swiftSettings: strict),

        .target(name: "ReflowInterpreter", dependencies: syntaxProducts, swiftSettings: withSyntax),

        .target(
            name: "ReflowViews", dependencies: ["ReflowFiles", "ReflowLayout", "ReflowInterpreter"],
            swiftSettings: withSyntax),

        .target(name: "ReflowSession", dependencies: ["ReflowViews"], swiftSettings: withSyntax),

        .target(name: "ReflowRender", dependencies: ["ReflowSession"], swiftSettings: withSyntax),

        .systemLibrary(name: "CEditLine", providers: [.apt(["libedit-dev"])]),

        .target(name: "ReflowShell", dependencies: ["CEditLine", "ReflowRender"], swiftSettings: withSyntax),

        .executableTarget(
            name: "reflow", dependencies: ["ReflowShell"], exclude: ["Documentation.docc"], swiftSettings: withSyntax,
            linkerSettings: librariesBesideFirst + linkingSyntax),

        .testTarget(name: "TestSupport", dependencies: ["ReflowRender"], swiftSettings: withSyntax),

        tests(of: "ReflowFiles", also: ["TestSupport"]),

        .testTarget(name: "ReflowLayoutTests", dependencies: ["ReflowLayout"], swiftSettings: strict),

        .testTarget(
            name: "ReflowInterpreterTests", dependencies: ["ReflowInterpreter"], exclude: ["Programs"],
            swiftSettings: withSyntax, linkerSettings: linkingSyntax),

        tests(of: "ReflowViews"),

        tests(of: "ReflowSession", also: ["TestSupport"]),

        tests(of: "ReflowRender", also: ["TestSupport"]),

        tests(of: "ReflowShell", also: ["TestSupport", "reflow"]),

        tests(of: "reflow", also: ["TestSupport"]),
    ]
)
