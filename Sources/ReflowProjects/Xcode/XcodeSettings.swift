import Foundation
import ReflowFiles
import ReflowInterpreter

/// The build settings of one target in one configuration. A later assignment overrides an earlier one.
struct XcodeSettings {
    private struct Assignment {
        /// Such as `sdk=iphoneos*`.
        let conditions: [Substring]
        let value: String
    }

    /// How many references one value may expand. Settings can refer to each other without end.
    private static let expansionLimit: Int = 200
    private static let includeLimit: Int = 64

    /// The platform whose conditional assignments count.
    var platform: BuildPlatform = .iOS
    /// The configuration files that were asked for, found or not.
    private(set) var files: [String] = []
    /// False when one of them could not be read.
    private(set) var isComplete: Bool = true
    private let configuration: String
    private var assignments: [String: [Assignment]] = [:]

    init(configuration: String, target: String, project: String) {
        self.configuration = configuration
        add([
            "TARGET_NAME": [target], "PROJECT_NAME": [project], "CONFIGURATION": [configuration],
            "PRODUCT_NAME": ["$(TARGET_NAME)"], "PRODUCT_MODULE_NAME": ["$(PRODUCT_NAME)"],
        ])
    }

    mutating func add(_ table: [String: [String]]) {
        // A key with conditions sorts after the plain one, which it overrides.
        for (key, words) in table.sorted(by: { $0.key < $1.key }) { assign(words.joined(separator: " "), to: key) }
    }

    /// Reads an `.xcconfig` file.
    mutating func include(_ path: String, isOptional: Bool = false) {
        files.append(path)
        guard files.count <= Self.includeLimit, let text = try? TextFile.read(path).text else {
            isComplete = isComplete && isOptional
            return
        }
        for whole in text.split(separator: "\n") {
            let line: String = whole.components(separatedBy: "//")[0].trimmingCharacters(in: .whitespaces)
            if line.hasPrefix("#include"), let name = line.split(separator: "\"").dropFirst().first {
                let other: String = Path.normalized(Path.join(Path.folder(of: path), String(name)))
                include(other, isOptional: line.hasPrefix("#include?"))
            } else if let equals = Self.equalsSign(in: line) {
                let value: String = line[equals...].dropFirst().trimmingCharacters(in: [" ", "\t", ";"])
                assign(value, to: line[..<equals].filter { !$0.isWhitespace })
            }
        }
    }

    subscript(key: String) -> String {
        var budget: Int = Self.expansionLimit
        return value(of: key, below: nil, budget: &budget)
    }

    func words(_ key: String) -> [String] { self[key].split { $0.isWhitespace || $0 == "\"" }.map(String.init) }

    /// The platforms that the target can be built for.
    var platforms: [BuildPlatform] {
        let names: [String] = words("SUPPORTED_PLATFORMS").isEmpty ? words("SDKROOT") : words("SUPPORTED_PLATFORMS")
        return BuildPlatform.allCases.filter { platform in
            names.contains { name in Self.sdks(of: platform).contains(where: name.hasPrefix) }
        }
    }

    /// The one that previews use comes first.
    private static func sdks(of platform: BuildPlatform) -> [String] {
        switch platform {
        case .iOS: ["iphonesimulator", "iphoneos"]
        case .macOS: ["macosx"]
        case .visionOS: ["xrsimulator", "xros"]
        case .tvOS: ["appletvsimulator", "appletvos"]
        case .watchOS: ["watchsimulator", "watchos"]
        }
    }

    private mutating func assign(_ value: String, to key: String) {
        let parts: [Substring] = key.split { "[],".contains($0) }
        guard let name = parts.first else { return }
        assignments[String(name), default: []].append(Assignment(conditions: Array(parts.dropFirst()), value: value))
    }

    /// The first one outside brackets.
    private static func equalsSign(in line: String) -> String.Index? {
        var isInBrackets = false
        return line.firstIndex { character in
            if "[]".contains(character) { isInBrackets = character == "[" }
            return character == "=" && !isInBrackets
        }
    }

    private func holds(_ condition: Substring) -> Bool {
        let parts: [String] = condition.split(separator: "=").map(String.init)
        let actual: [String: String] = [
            "sdk": Self.sdks(of: platform)[0] + "26.0", "arch": "arm64", "config": configuration,
        ]
        return parts.count == 2 && fnmatch(parts[1], actual[parts[0]] ?? "", 0) == 0
    }

    /// With `below`, only the assignments before that one count, as for `$(inherited)`.
    private func value(of key: String, below: Int?, budget: inout Int) -> String {
        let all: [Assignment] = assignments[key] ?? []
        guard let level = all[..<(below ?? all.count)].lastIndex(where: { $0.conditions.allSatisfy(holds) }) else {
            return ""
        }
        // The innermost reference comes last, so `$(A_$(B))` is worked out from the inside.
        var text: String = all[level].value
        while budget > 0, text.utf8.count < 1 << 16, let reference = Self.lastReference(in: text) {
            budget -= 1
            let name = String(text[reference].dropFirst(2).dropLast().prefix { $0 != ":" })
            let isInherited: Bool = name == "inherited" || name == key
            text.replaceSubrange(
                reference, with: value(of: isInherited ? key : name, below: isInherited ? level : nil, budget: &budget))
        }
        return text
    }

    private static func lastReference(in text: String) -> ClosedRange<String.Index>? {
        guard let start = text.lastIndex(of: "$"), let opener = text[start...].dropFirst().first, "({".contains(opener),
            let end = text[start...].firstIndex(of: opener == "(" ? ")" : "}")
        else { return nil }
        return start...end
    }
}
