interface SiteFile {
  path: string;
  type: string;
  size: number;
  digest: string;
}
declare const RELEASE: {
  build: string;
  page: string;
  evicted: string;
  manifest: string;
  files: SiteFile[];
};
