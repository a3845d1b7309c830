import Foundation
import ReflowInterpreter

extension UUID: NativeValue {
    package static let typeName: Symbol = "UUID"

    /// From seeded numbers, so that replays agree.
    fileprivate init(_ high: UInt64, _ low: UInt64) {
        // Each half is written from its lowest digit up.
        let bytes = [high, low].flatMap { half in (0..<8).map { UInt8(truncatingIfNeeded: half >> ($0 * 8)) } }.map {
            $0 << 4 | $0 >> 4
        }
        self = bytes.withUnsafeBytes { UUID(uuid: $0.loadUnaligned(as: uuid_t.self)) }
    }
}

/// `ProcessInfo`, as a preview sees it.
private struct PreviewProcess: NativeValue, Equatable {
    static let typeName: Symbol = "ProcessInfo"
}

extension Library {
    mutating func addUUID() {
        bridge(UUID.self, conformances: ["Hashable", "Comparable", "Codable"]) { type in
            type.initializer("init()") { UUID($0.interpreter.random(), $0.interpreter.random()) }
            type.initializer("init?(uuidString: String)") { try UUID(uuidString: $0.required("uuidString")) }
            type.property("uuidString: String") { $0.uuidString }
            type.operation("< (left: UUID, right: UUID) -> Bool") { (left: UUID, right: UUID) in left < right }
        }
        alias("NSUUID", for: "UUID")
    }

    mutating func addSystem() {
        function("NSClassFromString(_ name: String) -> AnyClass?") { call in
            // Apps ask for these to learn whether they are being tested.
            let name: String = try call.required()
            return name.hasPrefix("XCTest")
                ? .null : call.interpreter.unknown(name, "cannot tell whether a class is called \"\(name)\"")
        }
        bridge(PreviewProcess.self) { type in
            type.constant("processInfo: ProcessInfo", PreviewProcess())
            type.initializer("init()") { _ in PreviewProcess() }
            type.dependentProperty("environment: [String: String]") {
                try $1.makeDictionary([(.string("XCODE_RUNNING_FOR_PREVIEWS"), .string("1"))])
            }
            type.dependentProperty("processName: String") {
                try AppBundle.main.information(in: $1)["CFBundleExecutable"] ?? .string("App")
            }
            type.property("operatingSystemVersion") { _ in
                Value.tuple(
                    Tuple([.int(26), .int(0), .int(0)], labels: ["majorVersion", "minorVersion", "patchVersion"]))
            }
            type.dependentProperty("systemUptime: Double") { $1.elapsed }
            type.property("arguments: [String]") { _ in [String]() }
            type.property("isiOSAppOnMac: Bool; isMacCatalystApp: Bool; isLowPowerModeEnabled: Bool") { _ in false }
        }
    }
}
