// Names that no module declares. The build defines the constants.

/** The build puts such a file's text into the script that imports it. */
declare module "*.txt" {
  const content: string;
  export default content;
}

/** For the service worker: the release's name, and each file's SHA-256. Both are empty in a debug build. */
declare const RELEASE: string;
declare const FILES: Record<string, string>;

/** Whether the page is built as one file, and then the site's address, if the build was given it. */
declare const ONE_FILE: boolean;
declare const SITE: string;

interface Window {
  /** What boot.js has asked for, by file name. */
  earlyRequests?: Record<string, Promise<Response>>;
}
