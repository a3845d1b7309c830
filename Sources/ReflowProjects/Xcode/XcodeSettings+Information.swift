import ReflowFiles

extension XcodeSettings {
    /// The Info.plist that a build would write: the target's file with its references expanded, over what is generated.
    func information(among resources: Resources) -> Result<JSON, FileError> {
        let generated = [
            "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleName": "PRODUCT_NAME",
            "CFBundleExecutable": "PRODUCT_NAME",
            "CFBundleShortVersionString": "MARKETING_VERSION", "CFBundleVersion": "CURRENT_PROJECT_VERSION",
            "CFBundleDisplayName": "INFOPLIST_KEY_CFBundleDisplayName",
        ]
        var entries: [String: Any] = generated.mapValues { self[$0] }.filter { !$0.value.isEmpty }
        for (key, suffix) in ["": "", "~iphone": "_iPhone", "~ipad": "_iPad"] {
            let orientations: String = self["INFOPLIST_KEY_UISupportedInterfaceOrientations" + suffix]
            if orientations.isEmpty { continue }
            entries["UISupportedInterfaceOrientations" + key] = orientations.split(separator: " ").map { String($0) }
        }
        let file = self["INFOPLIST_FILE"].split(separator: "/").filter { $0 != "." && $0 != ".." }.joined(
            separator: "/")
        return Result { () throws(FileError) in
            if !file.isEmpty, let path = resources.bundledPath(file) {
                for (key, part) in try JSON(propertyListAt: path).members {
                    let value = expanded(part)
                    if value as? String != "" { entries[key] = value }
                }
            }
            return JSON(object: entries)
        }
    }

    private func expanded(_ part: JSON) -> Any {
        if let text = part.text {
            var settings = self
            settings.add(["ENTRY": [text]])
            return settings["ENTRY"]
        }
        if part.object is [Any] { return part.elements.map(expanded) }
        return part.object is [String: Any] ? Dictionary(part.members.map { ($0, expanded($1)) }) { $1 } : part.object
    }
}
