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
    : ["SwiftSyntax", "SwiftParser", "SwiftDiagnostics", "SwiftParserDiagnostics", "SwiftIfConfig", "SwiftOperators"]
        .map { .product(name: $0, package: "swift-syntax") }

/// CI sets `REFLOW_STRICT`. In a user's build, a newer compiler's warnings stay warnings.
let strict: [SwiftSetting] = Context.environment["REFLOW_STRICT"] == "1" ? [.treatAllWarnings(as: .error)] : []

/// Checks of exclusive access cost the engine up to a quarter of its time. Its tests, in debug builds, still make them.
func exclusivity(in module: String) -> [SwiftSetting] {
    guard module == "ReflowLayout" else { return [] }
    return [.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))]
}

/// Optimizing takes most of the first build. These modules mostly declare things and pass calls on, and gain little by it.
func optimization(of module: String) -> [SwiftSetting] {
    let plain: [String] = ["ReflowFoundation", "ReflowConcurrency", "ReflowShell"]
    return plain.contains(module) ? [.unsafeFlags(["-Onone"], .when(configuration: .release))] : []
}

/// Every target that imports SwiftSyntax, even indirectly, has to find it.
let withSyntax: [SwiftSetting] = strict + (syntaxFolder.map { [.unsafeFlags(["-I", $0])] } ?? [])

/// Two costs of a start: generic searches of strings where plain ones do, and a search through the conformances of all
/// libraries at the first use of each generic type.
let startingFast: [SwiftSetting] = [
    .unsafeFlags(["-Xfrontend", "-disable-implicit-string-processing-module-import"]),
    .unsafeFlags(
        ["-Xfrontend", "-disable-concrete-type-metadata-mangled-name-accessors"],
        .when(platforms: [.linux], configuration: .release)),
]

let linkingSyntax: [LinkerSetting] =
    syntaxFolder.map { [.unsafeFlags(["-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0])] } ?? []

/// An installed reflow takes its libraries, and theirs, from its own folder, whatever toolchain is there by then.
let librariesBesideFirst: [LinkerSetting] =
    syntaxFolder.map { folder in
        let search: [String] = ["-Xlinker", "--disable-new-dtags", "-Xlinker", "-rpath=$ORIGIN:\(folder)/../linux"]
        return [.unsafeFlags(["-no-toolchain-stdlib-rpath"] + search, .when(platforms: [.linux]))]
    } ?? []

/// Each module with all that it builds on. SwiftPM does not compile a target again for a change in one that it only
/// depends on indirectly, which leaves link errors or worse, so the lists are complete.
let files: [Target.Dependency] = ["ReflowFiles", "CICU", "CZlib"]
let layout: [Target.Dependency] = ["ReflowLayout", "CHarfBuzz", "CLineBreaks"]
let interpreter: [Target.Dependency] = ["ReflowInterpreter"] + files + syntaxProducts
let standardLibrary: [Target.Dependency] = ["ReflowStandardLibrary"] + interpreter
let foundation: [Target.Dependency] = ["ReflowFoundation", "CMarkdown"] + standardLibrary
let projects: [Target.Dependency] = ["ReflowProjects", "ReflowPackages"] + foundation
let views: [Target.Dependency] = ["ReflowViews", "ReflowSwiftData", "ReflowConcurrency"] + layout + projects
let session: [Target.Dependency] = ["ReflowSession"] + views
let render: [Target.Dependency] = ["ReflowRender"] + session
let shell: [Target.Dependency] = ["ReflowShell", "CEditLine", "CMicroHTTPD"] + render

/// The page's files are built into the executable, which then needs none beside it.
let pageFiles: [Resource] = [
    "page.html", "page.css", "page.js", "picture.js", "stage.js", "inspector.js", "live.js", "recording.js",
    "lessons.css", "lessons.js",
]
.map { .embedInCode("Web/Assets/" + $0) }

func module(_ name: String, on dependencies: [Target.Dependency] = [], resources: [Resource]? = nil) -> Target {
    .target(
        name: name, dependencies: dependencies, resources: resources,
        swiftSettings: withSyntax + startingFast + exclusivity(in: name) + optimization(of: name))
}

func tests(_ name: String, of dependencies: [Target.Dependency], exclude: [String] = []) -> Target {
    .testTarget(
        name: name, dependencies: dependencies, exclude: exclude, swiftSettings: withSyntax,
        linkerSettings: linkingSyntax)
}

let package: Package = Package(
    name: "reflow",
    platforms: [.macOS(.v15)],
    products: [.executable(name: "reflow", targets: ["reflow"])],
    dependencies: syntaxFolder != nil
        ? [] : [.package(url: "https://github.com/swiftlang/swift-syntax", "602.0.0"..<"604.0.0")],
    targets: [
        .target(
            name: "CICU", cSettings: syntaxFolder.map { [.unsafeFlags(["-idirafter", $0 + "/.."])] } ?? [],
            linkerSettings: [
                .linkedLibrary("_FoundationICU", .when(platforms: [.linux])),
                .linkedLibrary("icucore", .when(platforms: [.macOS])),
            ]),
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
        module("ReflowFiles", on: ["CICU", "CZlib"]),
        .systemLibrary(
            name: "CHarfBuzz", pkgConfig: "harfbuzz", providers: [.apt(["libharfbuzz-dev"]), .brew(["harfbuzz"])]),
        .systemLibrary(name: "CSystemICU", pkgConfig: "icu-uc", providers: [.apt(["libicu-dev"]), .brew(["icu4c"])]),
        .target(name: "CLineBreaks", dependencies: ["CSystemICU"], linkerSettings: [.linkedLibrary("icuuc")]),
        module("ReflowLayout", on: ["CHarfBuzz", "CLineBreaks"]),
        module("ReflowInterpreter", on: files + syntaxProducts),
        module("ReflowStandardLibrary", on: interpreter),
        .systemLibrary(
            name: "CMarkdown", pkgConfig: "libcmark-gfm",
            providers: [.apt(["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"]), .brew(["cmark-gfm"])]),
        module("ReflowFoundation", on: ["CMarkdown"] + standardLibrary),
        module("ReflowConcurrency", on: interpreter),
        module("ReflowPackages", on: interpreter),
        module("ReflowProjects", on: ["ReflowPackages"] + foundation),
        module("ReflowSwiftData", on: foundation),
        module("ReflowViews", on: ["ReflowSwiftData", "ReflowConcurrency"] + layout + projects),
        module("ReflowSession", on: views),
        module("ReflowRender", on: session, resources: pageFiles),
        .systemLibrary(name: "CEditLine", providers: [.apt(["libedit-dev"])]),
        .systemLibrary(
            name: "CMicroHTTPD", pkgConfig: "libmicrohttpd",
            providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
        module("ReflowShell", on: ["CEditLine", "CMicroHTTPD"] + render),
        .executableTarget(
            name: "reflow", dependencies: shell, exclude: ["Documentation.docc"],
            swiftSettings: withSyntax + startingFast,
            linkerSettings: librariesBesideFirst + linkingSyntax),
        .executableTarget(name: "EngineBenchmark", dependencies: layout, swiftSettings: strict),

        tests("TestSupport", of: render),
        tests("ReflowFilesTests", of: ["TestSupport"] + files),
        tests("ReflowLayoutTests", of: layout),
        tests("ReflowInterpreterTests", of: foundation, exclude: ["Programs"]),
        tests("ReflowFoundationTests", of: foundation, exclude: ["Probes"]),
        tests("ReflowConcurrencyTests", of: ["ReflowConcurrency"] + foundation, exclude: ["Programs"]),
        tests("ReflowPackagesTests", of: ["TestSupport"] + render),
        tests("ReflowProjectsTests", of: ["TestSupport"] + render),
        tests("ReflowViewsTests", of: views),
        tests("ReflowSessionTests", of: ["TestSupport"] + render),
        tests("ReflowRenderTests", of: ["TestSupport"] + render),
        tests("ReflowShellTests", of: ["TestSupport", "reflow"] + shell),
        tests("reflowTests", of: ["TestSupport", "reflow"] + shell, exclude: ["Released"]),
    ]
)
