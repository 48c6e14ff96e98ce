#include "workspace/new_repository.h"

#include "base/files.h"
#include "workspace/workflow.h"

namespace judge {
namespace {

// The default build task is the one that VS Code has a key for. A process, unlike a shell task,
// takes any file name.
constexpr const char* kEditorTasks = R"json({
  "version": "2.0.0",
  "tasks": [
    {
      "label": "judge: the open file",
      "type": "process",
      "command": "judge",
      "args": ["run", "${file}", "--quickfix", "-"],
      "group": {"kind": "build", "isDefault": true},
      "presentation": {"clear": true, "showReuseMessage": false},
      "problemMatcher": {
        "owner": "judge",
        "source": "judge",
        "fileLocation": ["autoDetect", "${workspaceFolder}"],
        "pattern": {
          "regexp": "^([^\\s:][^:]*):(\\d+): (error|warning): (.*)$",
          "file": 1,
          "line": 2,
          "severity": 3,
          "message": 4
        }
      }
    }
  ]
}
)json";

}  // namespace

std::vector<StarterFile> start_repository(const fs::path& root) {
    for (fs::path above = root; above.has_relative_path(); above = above.parent_path()) {
        const fs::path outer = above.parent_path();
        if ((above.filename() == "problems" || above.filename() == "testcases") &&
            is_folder(outer / "problems") && is_folder(outer / "testcases")) {
            throw Error("init.inside", root.string(), outer.string());
        }
    }
    std::vector<StarterFile> files;
    for (const char* name : {"problems", "testcases"}) {
        const fs::path folder = root / name;
        files.push_back({folder / "", !is_folder(folder)});
        remove_stale_temporaries(folder);
        // git keeps no empty folder, and a clone without problems/ would be no repository.
        if (list_folder(folder).empty()) create_file(folder / ".gitkeep", "");
    }
    const fs::path tasks = root / ".vscode" / "tasks.json";
    files.push_back({tasks, create_file(tasks, kEditorTasks)});
    const fs::path workflow = root / kWorkflowPath;
    files.push_back({workflow, create_file(workflow, workflow_template())});
    return files;
}

}  // namespace judge
