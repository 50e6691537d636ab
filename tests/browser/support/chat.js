// A chat client for the widgets: a sandboxed frame, run by the official MCP Apps bridge.
import { buildSync } from "esbuild";
import { newPage } from "./browser.js";

/** What the specification has a client enforce for a resource that asks for no network. */
const WIDGET_POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

const [{ text: BRIDGE }] = buildSync({
  stdin: { contents: 'export * from "@modelcontextprotocol/ext-apps/app-bridge"', resolveDir: import.meta.dirname },
  bundle: true,
  globalName: "apps",
  write: false,
}).outputFiles;

/** The widget that a tool points to, as a client would load it. */
export async function widgetOf(host, tool) {
  const { tools } = await host.request("tools/list");
  const { contents } = await host.request("resources/read", {
    uri: tools.find(({ name }) => name === tool)._meta.ui.resourceUri,
  });
  return contents[0].text.replace(
    "<title>",
    `<meta http-equiv="Content-Security-Policy" content="${WIDGET_POLICY}"><title>`,
  );
}

/** A page with an empty frame. Its `callTool` reaches the host, and notes which in `page.tools`. */
export async function emptyChat(test, browser, host, { width = 720, fakeClock, ...options } = {}) {
  const page = await newPage(test, browser, { viewport: { width, height: 900 }, ...options });
  if (fakeClock) await page.clock.install();
  page.tools = new Set();
  await page.exposeFunction("callTool", ({ name, arguments: input }) => {
    page.tools.add(name);
    return host.request("tools/call", { name, arguments: input });
  });
  await page.setContent(
    '<body style="margin:0"><iframe sandbox="allow-scripts" style="display:block;width:100%;border:0"></iframe>',
  );
  return page;
}

export async function frameOf(page) {
  return (await page.$("iframe")).contentFrame();
}

/** Calls a tool, and shows its widget with the input and the result, be that a refusal. */
export async function openWidget(test, browser, host, [tool, input = {}], { hostContext = {}, ...options } = {}) {
  const html = await widgetOf(host, tool);
  const result = await host.request("tools/call", { name: tool, arguments: input });
  const page = await emptyChat(test, browser, host, options);
  await page.addScriptTag({ content: BRIDGE });
  await page.evaluate(
    async ({ html, input, result, hostContext }) => {
      const { AppBridge, PostMessageTransport } = window.apps;
      const frame = document.querySelector("iframe");
      const bridge = (window.bridge = new AppBridge(
        null,
        { name: "chat", version: "1" },
        { serverTools: {} },
        { hostContext },
      ));
      bridge.oncalltool = (params) => window.callTool(params);
      bridge.onsizechange = ({ height }) => (frame.style.height = `${height}px`);
      const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
      await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
      frame.srcdoc = html;
      await initialized;
      await bridge.sendToolInput({ arguments: input });
      await bridge.sendToolResult(result);
    },
    { html, input, result, hostContext },
  );
  return { page, widget: await frameOf(page) };
}
